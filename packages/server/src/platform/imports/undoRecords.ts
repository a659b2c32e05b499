import type { ImportUndoOutcome } from '@biopark/domain/internal';
import type { Context } from '../backend/context.ts';
import { inBatches, insertAll } from '../db/queries.ts';
import type { Db, Tables } from '../db/store.ts';
import type { ImportUndo } from './importDefinition.ts';

const LISTED = 200;

/** Counts a record that an undo must leave, and lists the first of them. */
export function leaveStanding(
  outcome: ImportUndoOutcome,
  record: ImportUndoOutcome['skipped'][number],
): void {
  if (outcome.left++ < LISTED) outcome.skipped.push(record);
}

/** A record with all that an import can write in it and an edit can change, as plain data. */
export interface Snapshot<State> {
  id: string;
  label: string;
  state: State;
}

export interface UndoableRecords<Row, State> {
  idOf(record: Row): string;
  /** Given a batch of ids. A deleted record is left out. */
  snapshots(db: Db, ids: string[]): Promise<Snapshot<State>[]>;
  /** What to say of a record that is not as the import left it. */
  whenChanged?: string;
  /** Of a batch of created records, those that something else relies on, each with the cause. */
  inUse?(db: Db, ids: string[]): Promise<Map<string, string>>;
  /** This and `restore` answer with nothing when done, or with why not. */
  remove(context: Context, record: Snapshot<State>): Promise<string | void>;
  /** Left out by a kind that overwrites nothing. */
  restore?(context: Context, record: Snapshot<State>, former: State): Promise<string | void>;
  /** Clears away what only the removed records needed. */
  tidy?(context: Context, importId: string): Promise<void>;
}

/** A column that a later release adds is in no stored state, and so is not compared. */
function isAsWritten(written: unknown, present: unknown): boolean {
  if (!written || !present || typeof written !== 'object') return written === present;
  if (Array.isArray(written) && written.length !== (present as unknown[]).length) return false;
  return Object.entries(written).every(([key, value]) =>
    isAsWritten(value, (present as Record<string, unknown>)[key]),
  );
}

/**
 * An undo that keeps each record's state before and after the import. States are compared and not
 * versions, so that undoing a later import frees the one before it.
 */
export function undoOfRecords<Row, State extends object>(
  records: UndoableRecords<Row, State>,
): ImportUndo<Row> {
  const { whenChanged = '导入后有过修改，或被之后的导入覆盖' } = records;

  async function statesOf(db: Db, rows: Row[]): Promise<Map<string, string>> {
    const states = new Map<string, string>();
    for (const ids of inBatches([...new Set(rows.map(records.idOf))]))
      for (const { id, state } of await records.snapshots(db, ids))
        states.set(id, JSON.stringify(state));
    return states;
  }

  async function undoBatch(
    context: Context,
    entries: Tables['importedRecords'][],
    outcome: ImportUndoOutcome,
  ) {
    const { db } = context;
    const ids = entries.map(({ recordId }) => recordId);
    const present = new Map(
      (await records.snapshots(db, ids)).map((record) => [record.id, record]),
    );
    const used = await records.inUse?.(db, ids);
    for (const { importId, recordId, written, former } of entries) {
      const record = present.get(recordId);
      if (!record) continue;
      const reason =
        (former === null && used?.get(recordId)) ||
        (!isAsWritten(JSON.parse(written), record.state) && whenChanged) ||
        (await (former === null
          ? records.remove(context, record)
          : records.restore?.(context, record, JSON.parse(former) as State)));
      if (reason) {
        leaveStanding(outcome, { id: recordId, label: record.label, reason });
        continue;
      }
      outcome[former === null ? 'removed' : 'restored']++;
      await db
        .deleteFrom('importedRecords')
        .where((eb) => eb.and({ importId, recordId }))
        .execute();
    }
  }

  return {
    async watch({ db }, { importId, named }) {
      const before = await statesOf(db, await named());
      return async () => {
        const entries = [...(await statesOf(db, await named()))].map(([recordId, written]) => ({
          importId,
          recordId,
          written,
          former: before.get(recordId) ?? null,
        }));
        await insertAll(
          db,
          'importedRecords',
          entries.filter(({ written, former }) => written !== former),
        );
      };
    },
    async run(context, importId, outcome) {
      const entries = await context.db
        .selectFrom('importedRecords')
        .selectAll()
        .where('importId', '=', importId)
        .orderBy('recordId', 'desc')
        .execute();
      for (const batch of inBatches(entries)) await undoBatch(context, batch, outcome);
      await records.tidy?.(context, importId);
    },
  };
}
