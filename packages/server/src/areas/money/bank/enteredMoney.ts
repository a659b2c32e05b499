import type { CalendarDate, Company } from '@biopark/domain/internal';
import { inBatches } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { areNear, NEAR_DAYS, spanOf } from './knownLines.ts';
import type { LineFacts } from './tables.ts';
import { groupedBy } from '../../../platform/db/groupedBy.ts';
import { numberKey } from '../billing/numberKey.ts';

/** Money that is in the books without a line: one receipt, several, or payments that came with their bills. */
export interface Entered {
  company: Company;
  paidOn: CalendarDate;
  /** In fen. */
  amount: number;
  /** None for imported payments. */
  receipts: { id: string; receiptNo: string }[];
}

/** The standing payments that no line answers for. */
export const looseReceipts = (db: Db) =>
  db
    .selectFrom('receipts')
    .innerJoin('companies', 'companies.id', 'receipts.companyId')
    .leftJoin('bankLineReceipts', 'bankLineReceipts.receiptId', 'receipts.id')
    .select([
      'receipts.id',
      'receiptNo',
      'receipts.companyId',
      'companies.name',
      'amount',
      'paidOn',
      'reference',
    ])
    .where('receipts.kind', '=', 'payment')
    .where('receipts.reversedAt', 'is', null)
    .where('bankLineReceipts.lineId', 'is', null)
    .orderBy('receipts.id');

interface Part extends Pick<Entered, 'paidOn' | 'amount'> {
  id: string;
  companyId: string;
  name: string;
  receiptNo?: string;
}

export function together(parts: readonly Part[] = []): Entered | undefined {
  const [first] = parts;
  return (
    first && {
      company: { id: first.companyId, name: first.name },
      paidOn: first.paidOn,
      amount: parts.reduce((fen, { amount }) => fen + amount, 0),
      receipts: parts.flatMap(({ id, receiptNo }) => (receiptNo ? { id, receiptNo } : [])),
    }
  );
}

/** Each payment, and a company's payments of one day together, since a transfer may be entered bill by bill. */
function candidatesAmong(parts: readonly Part[]): Entered[] {
  const days = [...groupedBy(parts, ({ companyId, paidOn }) => companyId + paidOn).values()];
  return [...parts.map((part) => [part]), ...days.filter(({ length }) => length > 1)].flatMap(
    (some) => together(some) ?? [],
  );
}

export const nameEntered = ({ paidOn, receipts }: Entered): string =>
  receipts.length > 0
    ? `${paidOn} 登记的单据 ${receipts.map(({ receiptNo }) => receiptNo).join('、')}`
    : `${paidOn} 随账单导入的收款`;

/** A reference that is spelt in another case or width is looked for this many days around. */
const SPELLING_DAYS = 92;

/** Looks up, for any of these lines, what the books already hold. */
export async function enteredMoney(db: Db, lines: readonly LineFacts[]) {
  const [from, to] = spanOf(lines, SPELLING_DAYS);
  const receipts = await looseReceipts(db)
    .where('paidOn', '>=', from)
    .where('paidOn', '<=', to)
    .execute();
  for (const references of inBatches([
    ...new Set(lines.flatMap(({ reference }) => reference ?? [])),
  ]))
    for (const receipt of await looseReceipts(db).where('reference', 'in', references).execute())
      if (receipt.paidOn < from || receipt.paidOn > to) receipts.push(receipt);

  const [first, last] = spanOf(lines, NEAR_DAYS);
  const imported = await db
    .selectFrom('payments')
    .innerJoin('bills', 'bills.id', 'payments.billId')
    .innerJoin('companies', 'companies.id', 'bills.companyId')
    .select([
      'payments.id',
      'bills.companyId',
      'companies.name',
      'payments.amount',
      'payments.paidOn',
    ])
    .where('payments.source', '=', 'import')
    .where('payments.reversedAt', 'is', null)
    .where('bills.deletedAt', 'is', null)
    .where('payments.paidOn', '>=', first)
    .where('payments.paidOn', '<=', last)
    .execute();

  const byReference = groupedBy(receipts, ({ reference }) => numberKey(reference));
  const references = new Set(lines.map(({ referenceKey }) => referenceKey).filter(Boolean));
  // A receipt with one line's reference is no twin of another line.
  const unnamed = receipts.filter(({ reference }) => !references.has(numberKey(reference)));
  const candidates = [...candidatesAmong(unnamed), ...candidatesAmong(imported)];
  const byAmount = groupedBy(candidates, ({ amount }) => String(amount));
  const byCompany = groupedBy(candidates, ({ company, amount }) => `${company.id}|${amount}`);
  const near = (line: LineFacts, some: Entered[] = []) =>
    some.filter(({ paidOn }) => areNear(paidOn, line.paidOn));
  return {
    /** What was entered under the line's reference. */
    named: (line: LineFacts) => together(byReference.get(line.referenceKey ?? '')),
    /** What has the line's amount and a near date, of one company or of any. */
    like: (line: LineFacts, companyId?: string): Entered[] =>
      near(
        line,
        companyId
          ? byCompany.get(`${companyId}|${line.amount}`)
          : byAmount.get(String(line.amount)),
      ),
  };
}
