import { sql } from 'kysely';
import type { Context, LogEntry } from '../../../platform/backend/context.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import type { ImportUndo } from '../../../platform/imports/importDefinition.ts';
import { leaveStanding } from '../../../platform/imports/undoRecords.ts';
import { reverseReceipt } from '../billing/reverseReceipt.ts';
import { nameLine, reopenLine } from './lineStates.ts';
import type { BankLineRow } from './tables.ts';

/**
 * Reverses what a line booked, or says why that cannot be. A reversal learns only halfway that its
 * credit was refunded, so it runs under a savepoint, and the other lines are still undone.
 */
async function takeBack(context: Context, line: BankLineRow): Promise<string | undefined> {
  const { db } = context;
  const entries: LogEntry[] = [];
  const effects: (() => Promise<void>)[] = [];
  const trial: Context = {
    ...context,
    log: (entry) => entries.push(entry),
    afterCommit: (effect) => effects.push(effect),
  };
  let problem: string | undefined;
  await sql`savepoint bank_line`.execute(db);
  try {
    for (const id of await reopenLine(db, line, null))
      await reverseReceipt(trial, { id, reason: '撤销银行流水的导入' });
    for (const entry of entries) context.log(entry);
    for (const effect of effects) context.afterCommit(effect);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await sql`rollback to savepoint bank_line`.execute(db);
    problem = error.message;
  }
  await sql`release savepoint bank_line`.execute(db);
  return problem;
}

/** Lines carry their import's id, so nothing else is kept. Receipts entered by hand stay. */
export const statementUndo: ImportUndo<BankLineRow> = {
  watch: async () => async () => undefined,
  async run(context, importId, outcome) {
    const { db } = context;
    const lines = await db
      .selectFrom('bankLines')
      .selectAll()
      .where('importId', '=', importId)
      .orderBy('id', 'desc')
      .execute();
    for (const line of lines) {
      const reason =
        line.state === 'booked' &&
        (line.settledHow === 'confirmed'
          ? '导入后已人工认领，请先在银行流水中退回待认领'
          : await takeBack(context, line));
      if (reason) {
        leaveStanding(outcome, { id: line.id, label: nameLine(line), reason });
        continue;
      }
      await db.deleteFrom('bankLines').where('id', '=', line.id).execute();
      outcome.removed++;
    }
  },
};
