import { billFamilies, billTypeNamed, parkDate, type Meter } from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { newId, randomDigits } from '../../../platform/db/ids.ts';
import { insertAll } from '../../../platform/db/queries.ts';
import { identityOf } from './billRows.ts';
import { paymentRows, type LedgerContext, type NewPayment } from './ledger.ts';
import type { BillRow } from './tables.ts';

/** What is entered of a bill. */
export type BillFacts = Pick<
  BillRow,
  'companyId' | 'companyName' | 'item' | 'periodStart' | 'periodEnd' | 'cost'
> &
  Meter &
  Partial<
    Pick<
      BillRow,
      | 'payDate'
      | 'region'
      | 'usage'
      | 'useTime'
      | 'extraService'
      | 'contractNo'
      | 'billNo'
      | 'billTypeName'
      | 'billType'
    >
  >;

export type NewBill = BillFacts &
  Pick<BillRow, 'family'> &
  Partial<Pick<BillRow, 'importId' | 'meterId' | 'pushedAt'>>;

// Spelled out: a spread with more fields after it costs as much as storing the row does.
function rowOf(bill: NewBill, now: Date, createdAt: string): BillRow {
  const { family } = bill;
  const row: BillRow = {
    id: newId(now),
    family,
    companyId: bill.companyId,
    companyName: bill.companyName,
    identityKey: '',
    item: bill.item,
    periodStart: bill.periodStart,
    periodEnd: bill.periodEnd,
    cost: bill.cost,
    billNo:
      bill.billNo ??
      (family === 'rent' ? `ZD${parkDate(now).replaceAll('-', '')}${randomDigits(8)}` : null),
    region: (billFamilies[family].hasRegion && bill.region) || null,
    usage: bill.usage ?? null,
    previousReading: bill.previousReading ?? null,
    currentReading: bill.currentReading ?? null,
    multiplier: bill.multiplier ?? null,
    unitPrice: bill.unitPrice ?? null,
    useTime: bill.useTime ?? null,
    extraService: bill.extraService ?? null,
    contractNo: bill.contractNo ?? null,
    billTypeName: bill.billTypeName ?? null,
    billType: family === 'rent' ? (bill.billType ?? billTypeNamed(bill.billTypeName)) : null,
    payDate: bill.payDate ?? null,
    importId: bill.importId ?? null,
    meterId: bill.meterId ?? null,
    pushedAt: bill.pushedAt ?? null,
    notifiedAt: bill.pushedAt ?? null,
    adjusted: 0,
    paid: 0,
    refunded: 0,
    version: 1,
    createdAt,
    deletedAt: null,
  };
  row.identityKey = identityOf(row);
  return row;
}

/** Stores unpaid bills. The caller makes sure that none exists already; see `identityOf`. */
export async function createBills(
  { db, now }: Pick<WorkContext, 'db' | 'now'>,
  bills: readonly NewBill[],
): Promise<BillRow[]> {
  const createdAt = now.toISOString();
  const rows = bills.map((bill) => rowOf(bill, now, createdAt));
  await insertAll(db, 'bills', rows);
  return rows;
}

/** A bill that comes with what was paid of it before the park knew it, which may be 0. */
export interface PaidBill extends Pick<NewPayment, 'amount' | 'paidOn'> {
  bill: NewBill;
}

/** Like `createBills` and then `recordPayments`, without writing each bill a second time. */
export async function createPaidBills(
  context: LedgerContext,
  entries: readonly PaidBill[],
  issued = context.now,
): Promise<BillRow[]> {
  const createdAt = issued.toISOString();
  const payments: NewPayment[] = [];
  const rows = entries.map(({ bill, amount, paidOn }) => {
    const row = rowOf(bill, issued, createdAt);
    row.paid = amount;
    payments.push({ billId: row.id, amount, paidOn });
    return row;
  });
  await insertAll(context.db, 'bills', rows);
  await insertAll(context.db, 'payments', paymentRows(context, 'import', payments));
  return rows;
}
