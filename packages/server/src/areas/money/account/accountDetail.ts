import { showBalance, type CompanyAccountDetail } from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import { rowById } from '../../../platform/backend/refusal.ts';
import { showAdjustment } from '../billing/adjustments.ts';
import { visibleBills } from '../billing/billQueries.ts';
import { nameBill } from '../billing/billRows.ts';
import { showReceipts } from '../billing/receiptHandlers.ts';
import { showBills } from '../billing/showBills.ts';
import { balanceOf } from './balances.ts';
import { creditLedgerOf } from './creditLedger.ts';

const LATEST_RECEIPTS = 20;

export async function accountDetail(context: Context, id: string): Promise<CompanyAccountDetail> {
  const { db } = context;
  const { name, movedOutOn } = await rowById(
    db.selectFrom('companies').select(['id', 'name', 'movedOutOn']),
    id,
    '企业',
  );
  const own = visibleBills(context).where('companyId', '=', id);
  const bills = await own
    .selectAll()
    .orderBy(sql`coalesce(bills.pay_date, '9999')`)
    .orderBy('periodStart')
    .orderBy('id')
    .execute();
  const billWithId = new Map(bills.map((bill) => [bill.id, bill]));
  const adjustments = await db
    .selectFrom('billAdjustments')
    .selectAll()
    .where('billId', 'in', own.select('id'))
    .orderBy('id', 'desc')
    .execute();
  const receipts = await db
    .selectFrom('receipts')
    .selectAll()
    .where('companyId', '=', id)
    .orderBy('id', 'desc')
    .limit(LATEST_RECEIPTS)
    .execute();
  return {
    id,
    companyName: name,
    movedOutOn,
    ...showBalance(await balanceOf(context, id)),
    bills: await showBills(
      context,
      bills.filter(({ cost, paid }) => cost !== paid),
    ),
    deposits: await showBills(
      context,
      bills.filter(({ billType }) => billType === 'deposit'),
    ),
    moves: (await creditLedgerOf(db, id)).reverse(),
    adjustments: adjustments.flatMap((row) => {
      const bill = billWithId.get(row.billId);
      return bill ? { ...showAdjustment(row), billId: bill.id, billLabel: nameBill(bill) } : [];
    }),
    receipts: await showReceipts(db, receipts),
  };
}
