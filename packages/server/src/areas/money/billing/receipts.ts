import {
  ledgerEntryProblem,
  parkDate,
  receiptKindLabels,
  toFen,
  type ReceiptDraft,
} from '@biopark/domain/internal';
import { companyFor } from '../../../platform/backend/companyScope.ts';
import type { Context, WorkContext } from '../../../platform/backend/context.ts';
import { announce } from '../../../platform/backend/events.ts';
import { invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { countOf } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { tellOfMoney, yuan } from './billNotices.ts';
import { visibleBill } from './billQueries.ts';
import { nameBill } from './billRows.ts';
import { creditOf, moveCredit, standingMoves, type Share } from './credit.ts';
import { recordPayments, standingPayments, type LedgerContext } from './ledger.ts';
import { refuseCreditRefund, refuseEarlyRefund, refuseUsedReference } from './receiptChecks.ts';
import type { ReceiptRow } from './tables.ts';

export type ReceiptFacts = Pick<ReceiptDraft, 'kind' | 'paidOn' | 'method' | 'reference' | 'note'>;

/** Spares one who books many receipts in a row, and nothing between them, a count and a sum for each. */
export interface ReceiptRun {
  /** By the start of their numbers: how many receipts there are. */
  serials: Map<string, number>;
  /** By company, in fen. */
  credits: Map<string, number>;
}

/** Where a receipt's money goes, or for a refund comes from. The caller makes sure that it is there. */
export interface ReceiptParts {
  company: { id: string; name: string };
  shares: readonly Share[];
  /** In fen; positive for both kinds. */
  credit?: number;
  run?: ReceiptRun;
}

const NUMBER_PREFIXES = { payment: 'SK', refund: 'TK' } as const;

/** Stores a receipt over one company's bills and credit. Receipts are never deleted, so numbers have no gaps. */
export async function storeReceipt(
  context: LedgerContext,
  { kind, paidOn, method, reference, note }: ReceiptFacts,
  { company, shares, credit = 0, run }: ReceiptParts,
): Promise<ReceiptRow> {
  const { db, now, author } = context;
  const prefix = NUMBER_PREFIXES[kind] + parkDate(now).replaceAll('-', '');
  const earlier =
    run?.serials.get(prefix) ??
    (await countOf(
      db
        .selectFrom('receipts')
        .where('receiptNo', '>=', `${prefix}0`)
        .where('receiptNo', '<', `${prefix}A`),
    ));
  run?.serials.set(prefix, earlier + 1);
  const receipt: ReceiptRow = {
    id: newId(now),
    receiptNo: prefix + String(earlier + 1).padStart(4, '0'),
    kind,
    companyId: company.id,
    companyName: company.name,
    amount: shares.reduce((sum, { amount }) => sum + amount, credit),
    paidOn,
    method,
    reference: reference ?? null,
    note: note ?? null,
    recordedBy: author.realname,
    createdAt: now.toISOString(),
    reversedBy: null,
    reversedAt: null,
    reversalReason: null,
  };
  await db.insertInto('receipts').values(receipt).execute();
  await recordPayments(
    context,
    'manual',
    shares.map(({ bill, amount }) => ({
      billId: bill.id,
      amount: kind === 'refund' ? -amount : amount,
      paidOn,
      receiptId: receipt.id,
    })),
  );
  if (credit > 0)
    await moveCredit(context, [
      {
        companyId: company.id,
        ...(kind === 'refund'
          ? { kind: 'refunded', amount: -credit }
          : { kind: 'received', amount: credit }),
        movedOn: paidOn,
        receiptId: receipt.id,
      },
    ]);
  return receipt;
}

/** On how many bills a receipt stands, with one more for credit. */
export const partsOfReceipt = async (db: Db, id: string): Promise<number> =>
  (await countOf(standingPayments(db).where('receiptId', '=', id))) +
  (await countOf(standingMoves(db).where('receiptId', '=', id)));

async function creditAfter(
  db: Db,
  { kind }: ReceiptFacts,
  { company, credit = 0, run }: ReceiptParts,
) {
  const before = run?.credits.get(company.id);
  const after =
    before === undefined
      ? await creditOf(db, company.id)
      : before + (kind === 'refund' ? -credit : credit);
  run?.credits.set(company.id, after);
  return after;
}

/** `storeReceipt` with its history, and one message to the company. */
export async function bookReceipt(
  context: WorkContext,
  facts: ReceiptFacts,
  parts: ReceiptParts,
): Promise<ReceiptRow> {
  const { company, shares, credit } = parts;
  const receipt = await storeReceipt(context, facts, parts);
  const action = `登记${receiptKindLabels[facts.kind]}`;
  context.log({
    subject: 'receipt',
    subjectId: receipt.id,
    action,
    note: `${receipt.receiptNo} ${receipt.companyName} ${yuan(receipt.amount)}`,
  });
  for (const { bill, amount } of shares)
    context.log({
      subject: 'bill',
      subjectId: bill.id,
      action,
      note: `${yuan(amount)}，单号 ${receipt.receiptNo}`,
    });
  const ofCredit = credit
    ? `其中 ${yuan(credit)}${facts.kind === 'refund' ? '退自' : '记为'}预收款，预收款余额 ${yuan(await creditAfter(context.db, facts, parts))}。`
    : '';
  await tellOfMoney(
    context,
    company.id,
    shares.map(({ bill }) => bill.id),
    `园区已${action}`,
    `${facts.paidOn} ${receiptKindLabels[facts.kind]} ${yuan(receipt.amount)}，单号 ${receipt.receiptNo}。${ofCredit}`,
  );
  return receipt;
}

async function shareOf(
  context: Context,
  { kind, paidOn }: ReceiptFacts,
  line: ReceiptDraft['lines'][number],
): Promise<Share> {
  const bill = await visibleBill(context, line.billId);
  if (line.version !== undefined && line.version !== bill.version)
    throw new Refusal(
      'conflict',
      `${nameBill(bill)}已被他人修改或收款，本次未登记，请核对后再登记`,
      { storedVersion: bill.version },
    );
  const amount = toFen(line.amount);
  const problem = ledgerEntryProblem(bill.paid, kind === 'refund' ? -amount : amount);
  if (problem) throw invalidFields({ amount: problem });
  if (kind === 'refund') await refuseEarlyRefund(context.db, bill.id, amount, paidOn);
  return { bill, amount };
}

/** Records a payment or refund, all of it or none. */
export async function recordReceipt(context: Context, draft: ReceiptDraft): Promise<ReceiptRow> {
  const { lines, companyId, credit: creditAmount, confirmed = false, ...facts } = draft;
  if (facts.paidOn > parkDate(context.now)) throw invalidFields({ paidOn: '不能选择未来的日期' });
  if (new Set(lines.map(({ billId }) => billId)).size < lines.length)
    throw new Refusal('invalid', '同一张账单只能出现一次');
  const shares: Share[] = [];
  for (const line of lines) shares.push(await shareOf(context, facts, line));
  const first = shares[0]?.bill;
  const company =
    first && !companyId
      ? { id: first.companyId, name: first.companyName }
      : await companyFor(context, companyId, { afterMoveOut: true });
  if (shares.some(({ bill }) => bill.companyId !== company.id))
    throw new Refusal('invalid', '一笔收款只能用于同一家企业的账单');
  const credit = toFen(creditAmount || '0');
  if (facts.kind === 'refund' && credit > 0)
    await refuseCreditRefund(context.db, company.id, credit, facts.paidOn);
  await refuseUsedReference(context.db, draft, company.id);
  const receipt = await bookReceipt(context, facts, { company, shares, credit });
  if (facts.kind === 'payment')
    await announce(context, 'receiptEntered', { receiptId: receipt.id, confirmed });
  return receipt;
}
