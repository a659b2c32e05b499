import type { Application } from '@biopark/domain';
import { areas } from '../backend/areas.ts';
import type { Context } from '../backend/context.ts';

/** All that the caller has submitted, newest first. One person's applications are few, so they are merged here and not in SQL. */
export async function applicationsOf(context: Context): Promise<Application[]> {
  const all: Application[] = [];
  for (const area of areas) all.push(...((await area.applications?.(context)) ?? []));
  return all.toSorted(
    (a, b) => b.submittedAt.localeCompare(a.submittedAt) || b.id.localeCompare(a.id),
  );
}
