import {
  ledgerReversalProblem,
  parkDate,
  spreadOver,
  type CalendarDate,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { inBatches, insertAll } from '../../../platform/db/queries.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { billById, openBills } from './billQueries.ts';
import { recordPayments, reversalBy, reversePayments, type LedgerContext } from './ledger.ts';
import type { BillRow, CreditMoveRow } from './tables.ts';

// A company's credit (预收款). All amounts are in fen, and no company's credit is ever below 0.

export interface Share {
  bill: BillRow;
  /** Positive, whichever way the money goes. */
  amount: number;
}

export const standingMoves = (db: Db) =>
  db.selectFrom('creditMoves').where('creditMoves.reversedAt', 'is', null);

/** Of some companies, or of all. One that never had any is left out. */
export async function creditsOf(
  db: Db,
  companyIds?: readonly string[],
): Promise<Map<string, number>> {
  const sums = standingMoves(db)
    .select(['companyId', sql<number>`sum(amount)`.as('fen')])
    .groupBy('companyId');
  const credits = new Map<string, number>();
  for (const ids of companyIds ? inBatches(companyIds) : [null]) {
    for (const { companyId, fen } of await (
      ids ? sums.where('companyId', 'in', ids) : sums
    ).execute())
      credits.set(companyId, fen);
  }
  return credits;
}

export const creditOf = async (db: Db, companyId: string): Promise<number> =>
  (await creditsOf(db, [companyId])).get(companyId) ?? 0;

type NewMove = Pick<CreditMoveRow, 'companyId' | 'kind' | 'amount'> &
  Partial<Pick<CreditMoveRow, 'movedOn' | 'receiptId' | 'paymentId' | 'batchId'>>;

export const moveCredit = ({ db, now, author }: LedgerContext, moves: NewMove[]): Promise<void> =>
  insertAll(
    db,
    'creditMoves',
    moves.map((move) => ({
      ...move,
      id: newId(now),
      movedOn: move.movedOn ?? parkDate(now),
      receiptId: move.receiptId ?? null,
      paymentId: move.paymentId ?? null,
      batchId: move.batchId ?? null,
      recordedBy: author.realname,
      createdAt: now.toISOString(),
    })),
  );

/**
 * Moves money between bills and their companies' credit: onto the bills when it is `applied`, and
 * off them otherwise. The caller makes sure that it is there.
 */
export async function transfer(
  context: LedgerContext,
  kind: 'applied' | 'surplus' | 'deposit',
  shares: readonly Share[],
  { batchId, movedOn }: { batchId?: string; movedOn?: CalendarDate } = {},
): Promise<void> {
  const companyOf = new Map(shares.map(({ bill }) => [bill.id, bill.companyId]));
  const payments = await recordPayments(
    context,
    'transfer',
    shares.map(({ bill, amount }) => ({
      billId: bill.id,
      amount: kind === 'applied' ? amount : -amount,
      paidOn: movedOn,
    })),
  );
  await moveCredit(
    context,
    payments.map(({ id, billId, amount }) => ({
      companyId: companyOf.get(billId) ?? '',
      kind,
      amount: -amount,
      paymentId: id,
      batchId,
      movedOn,
    })),
  );
}

/** An amount over bills in the order given, as far as each owes. What is `left` is credit. */
export function sharesOf(amount: number, bills: readonly BillRow[]) {
  const { shares, left } = spreadOver(
    amount,
    bills.map(({ cost, paid }) => cost - paid),
  );
  return {
    shares: bills.flatMap((bill, at): Share[] =>
      shares[at] ? [{ bill, amount: shares[at] }] : [],
    ),
    left,
  };
}

/** Pays these companies' pushed bills from their credit, the oldest first, and gives what it paid. */
export async function applyCredit(
  context: LedgerContext,
  companyIds: readonly string[],
  only: (bill: BillRow) => boolean = () => true,
): Promise<Share[]> {
  const shares: Share[] = [];
  for (const [companyId, credit] of await creditsOf(context.db, [...new Set(companyIds)])) {
    if (credit === 0) continue;
    const bills = await openBills(context.db, [companyId])
      .where('pushedAt', 'is not', null)
      .execute();
    shares.push(...sharesOf(credit, bills.filter(only)).shares);
  }
  await transfer(context, 'applied', shares);
  return shares;
}

/** Marks moves as reversed, with their other halves on bills. Call `makeCreditGood` afterwards. */
export async function reverseMoves(
  context: LedgerContext,
  moves: readonly CreditMoveRow[],
): Promise<string[]> {
  const { db } = context;
  const billIds: string[] = [];
  for (const { id, paymentId } of moves) {
    await updateRow(db, 'creditMoves', id, reversalBy(context));
    const payment = await db
      .selectFrom('payments')
      .selectAll()
      .where('id', '=', paymentId ?? '')
      .where('reversedAt', 'is', null)
      .executeTakeFirst();
    if (!payment) continue;
    const problem = ledgerReversalProblem(
      (await billById(db, payment.billId)).paid,
      payment.amount,
    );
    if (problem) throw new Refusal('conflict', problem);
    await reversePayments(context, [payment]);
    billIds.push(payment.billId);
  }
  return billIds;
}

/**
 * When credit that was already spent is taken back, the bills that it paid last are owed again.
 * Gives those bills' ids.
 */
export async function makeCreditGood(context: LedgerContext, companyId: string): Promise<string[]> {
  const { db } = context;
  const reopened: string[] = [];
  let last: string | undefined;
  while ((await creditOf(db, companyId)) < 0) {
    const latest = await standingMoves(db)
      .selectAll()
      .where('companyId', '=', companyId)
      .where('kind', '=', 'applied')
      .where('batchId', 'is', null)
      .orderBy('id', 'desc')
      .executeTakeFirst();
    if (!latest)
      throw new Refusal('conflict', '这笔预收款已退还企业或用于退租结算，请先冲销退款或撤销结算');
    [last] = await reverseMoves(context, [latest]);
    if (last && !reopened.includes(last)) reopened.push(last);
  }
  // The last of them keeps as much as the credit still covers.
  if (last) await applyCredit(context, [companyId], ({ id }) => id === last);
  return reopened;
}
