import type { Author } from '../backend/context.ts';
import type { Subject } from '../backend/tables.ts';
import { newId } from '../db/ids.ts';
import { insertAll } from '../db/queries.ts';
import type { Db } from '../db/store.ts';

/** Something that was done to a demo record in the past. */
export interface DemoStep {
  subject: Subject;
  subjectId: string;
  at: Date;
  author: Author;
  action: string;
  note?: string;
}

/** Writes the histories of many records at once. */
export const seedTimelines = (db: Db, steps: readonly DemoStep[]): Promise<void> =>
  insertAll(
    db,
    'auditLog',
    steps.map(({ at, author, note = null, ...step }) => ({
      ...step,
      note,
      id: newId(at),
      at: at.toISOString(),
      actorId: author.id,
      actorName: author.realname,
      path: 'seed',
    })),
  );
