import { MAX_BILL_NOTE_LENGTH, type Company } from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { insertAll } from '../../../platform/db/queries.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { yuan } from '../billing/billNotices.ts';
import type { ReceiptFacts } from '../billing/receipts.ts';
import { forgetUnconfirmed } from './payerAccounts.ts';
import type { BankLineRow, LineFacts } from './tables.ts';

export const nameLine = ({ paidOn, payerName, amount }: LineFacts): string =>
  [paidOn, payerName, yuan(amount)].filter(Boolean).join(' ');

export const receiptFactsOf = ({
  paidOn,
  reference,
  payerName,
  words,
}: LineFacts): ReceiptFacts => ({
  kind: 'payment',
  paidOn,
  method: '银行转账',
  reference: reference ?? undefined,
  note: Array.from(['银行流水', payerName, words].filter(Boolean).join('，'))
    .slice(0, MAX_BILL_NOTE_LENGTH)
    .join(''),
});

type Standing = Omit<BankLineRow, keyof LineFacts | 'id' | 'importId'>;

export const asWaiting = (note: string | null): Standing => ({
  state: 'waiting',
  companyId: null,
  settledHow: null,
  settledBy: null,
  settledAt: null,
  note,
});

/** Booked for a company, or without one set aside. */
export const asSettled = (
  { now, author }: Pick<WorkContext, 'now' | 'author'>,
  company: Company | null,
  settledHow: BankLineRow['settledHow'],
  note: string,
): Standing => ({
  state: company ? 'booked' : 'ignored',
  companyId: company?.id ?? null,
  settledHow,
  settledBy: author.realname,
  settledAt: now.toISOString(),
  note,
});

export const tiesOf = (lineId: string, receipts: readonly { id: string }[], fromLine: 0 | 1) =>
  receipts.map(({ id }) => ({ receiptId: id, lineId, fromLine }));

export async function settleLine(
  db: Db,
  id: string,
  standing: Standing,
  ties: ReturnType<typeof tiesOf>,
): Promise<void> {
  await updateRow(db, 'bankLines', id, standing);
  await insertAll(db, 'bankLineReceipts', ties);
}

/** Puts a line back in 待认领, and gives the receipts that it booked. The caller sees to those. */
export async function reopenLine(
  db: Db,
  line: BankLineRow,
  note: string | null,
): Promise<string[]> {
  const ties = await db
    .selectFrom('bankLineReceipts')
    .selectAll()
    .where('lineId', '=', line.id)
    .execute();
  await db.deleteFrom('bankLineReceipts').where('lineId', '=', line.id).execute();
  await updateRow(db, 'bankLines', line.id, asWaiting(note));
  if (line.settledHow === 'confirmed') await forgetUnconfirmed(db, line);
  return ties.flatMap(({ receiptId, fromLine }) => (fromLine ? receiptId : []));
}
