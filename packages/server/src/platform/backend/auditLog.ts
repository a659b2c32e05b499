import type { TimelineEntry } from '@biopark/domain/internal';
import { newId } from '../db/ids.ts';
import { insertAll } from '../db/queries.ts';
import type { Db } from '../db/store.ts';
import type { Author, LogEntry } from './context.ts';
import type { Subject } from './tables.ts';

export interface Occasion {
  path: string;
  title: string;
  author: Author;
  now: Date;
}

export const writeLog = (
  db: Db,
  { path, title, author, now }: Occasion,
  entries: LogEntry[],
): Promise<void> =>
  insertAll(
    db,
    'auditLog',
    entries.map((entry) => ({
      id: newId(now),
      at: now.toISOString(),
      actorId: (entry.author ?? author).id,
      actorName: (entry.author ?? author).realname,
      path,
      action: entry.action ?? title,
      subject: entry.subject ?? null,
      subjectId: entry.subjectId ?? null,
      note: entry.note ?? null,
    })),
  );

/** A record's history, oldest first. */
export const timelineOf = (db: Db, subject: Subject, id: string): Promise<TimelineEntry[]> =>
  db
    .selectFrom('auditLog')
    .select(['at', 'actorName as actor', 'action', 'note'])
    .where('subject', '=', subject)
    .where('subjectId', '=', id)
    .orderBy('id')
    .execute();
