import type { Instant } from '@biopark/domain/internal';
import { newId } from '../db/ids.ts';
import type { Db } from '../db/store.ts';
import type { LogEntry } from './context.ts';
import type { Subject } from './tables.ts';

/** As many as the largest batch has. */
const MOST_SUBJECTS = 1000;

/** Where a write stands in the audit log, so that what followed it can be found. */
export interface Footprint {
  at: Instant;
  path: string;
  subjects: Subject[];
  /** Empty for a write that names no record, such as a setting. */
  subjectIds: string[];
  /** Sorts just before the write's own entries, which are stored when it ends. */
  mark: string;
  ownEntries: number;
}

export function footprintOf(now: Date, path: string, entries: readonly LogEntry[]): Footprint {
  const named = entries.filter(({ subject, subjectId }) => subject && subjectId);
  const ids = new Set(named.slice(0, MOST_SUBJECTS).flatMap(({ subjectId }) => subjectId ?? []));
  return {
    at: now.toISOString(),
    path,
    subjects: [...new Set(named.flatMap(({ subject }) => subject ?? []))],
    subjectIds: [...ids],
    mark: newId(now),
    ownEntries:
      named.length > 0
        ? named.filter(({ subjectId = '' }) => ids.has(subjectId)).length
        : Math.max(entries.length, 1),
  };
}

/** Who has changed the write's records since; for a write without any, who has made the same call. */
export async function laterActors(
  db: Db,
  { path, subjects, subjectIds, mark, ownEntries }: Footprint,
): Promise<(string | null)[]> {
  const later = db.selectFrom('auditLog').select('actorId').where('id', '>', mark).orderBy('id');
  const entries = await (
    subjectIds.length > 0
      ? later.where('subject', 'in', subjects).where('subjectId', 'in', subjectIds)
      : later.where('path', '=', path)
  ).execute();
  return entries.slice(ownEntries).map(({ actorId }) => actorId);
}
