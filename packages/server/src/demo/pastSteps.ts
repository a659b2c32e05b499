import type { Author } from '../platform/backend/context.ts';
import type { Subject } from '../platform/backend/tables.ts';
import { newId } from '../platform/db/ids.ts';
import { insertAll } from '../platform/db/queries.ts';
import type { Db } from '../platform/db/store.ts';

export interface PastStep {
  subjectId: string;
  at: Date;
  by: Author;
  action: string;
  note?: string | null;
}

/** Writes the timelines of many seeded records at once. */
export const logPastSteps = (db: Db, subject: Subject, steps: readonly PastStep[]): Promise<void> =>
  insertAll(
    db,
    'auditLog',
    steps.map(({ subjectId, at, by, action, note = null }) => ({
      id: newId(at),
      at: at.toISOString(),
      actorId: by.id,
      actorName: by.realname,
      path: 'seed',
      action,
      subject,
      subjectId,
      note,
    })),
  );
