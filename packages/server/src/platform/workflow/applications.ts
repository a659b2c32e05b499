import {
  APPLICATION_STAGES,
  matchKey,
  type Application,
  type ApplicationQuery,
  type Paging,
  type WireList,
} from '@biopark/domain/internal';
import type { Context } from '../backend/context.ts';
import type { Sorts } from '../backend/sorting.ts';
import { pageOf } from '../db/queries.ts';

const newestFirst = (a: Application, b: Application) =>
  b.submittedAt.localeCompare(a.submittedAt) || b.id.localeCompare(a.id);

/** All that the caller has submitted, newest first. One person's applications are few, so they are merged here and not in SQL. */
export async function applicationsOf(context: Context): Promise<Application[]> {
  const all: Application[] = [];
  for (const area of context.areas) all.push(...((await area.applications?.(context)) ?? []));
  return all.sort(newestFirst);
}

export function pageOfApplications<Row extends Application>(
  all: readonly Row[],
  { stage, keyword = '', pageNum, pageSize }: ApplicationQuery & Paging,
): WireList<Row> {
  const matching = all
    .filter((application) => application.stage === (stage ?? application.stage))
    .filter(({ kind, title }) => matchKey(kind + title).includes(matchKey(keyword)))
    .sort(newestFirst);
  return pageOf(matching, { pageNum, pageSize });
}

export const applicationSorts: Sorts<Application> = [
  'kind',
  'title',
  'submittedAt',
  { state: ({ stage, stateLabel }) => `${APPLICATION_STAGES.indexOf(stage)}${stateLabel}` },
];
