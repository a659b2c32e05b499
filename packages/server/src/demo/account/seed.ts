import { storeAdjustments } from '../../areas/money/billing/adjustments.ts';
import { owing } from '../../areas/money/billing/billQueries.ts';
import { applyCredit } from '../../areas/money/billing/credit.ts';
import { storeReceipt } from '../../areas/money/billing/receipts.ts';
import type { DemoPark } from '../demoPark.ts';

/** These come after the companies whose bills have stories of their own. */
const FIRST_COMPANY = 16;
const PREPAYMENTS = [3_000_000, 3552];
const ADJUSTMENTS = [
  { amount: -20_000, reason: '园区检修停电两天' },
  { amount: 5000, reason: '逾期缴费，按合同加收' },
];

/** Two companies have paid ahead, one bill is partly waived, and one has a late fee. */
export async function seedCompanyAccounts({
  db,
  now,
  today,
  months,
  random,
  companies,
  users,
}: DemoPark) {
  if (months === 0) return;
  const context = { db, now, author: { id: null, realname: users.get('finance')?.realname ?? '' } };
  const later = companies.slice(FIRST_COMPANY, FIRST_COMPANY + 20);
  for (const [index, credit] of PREPAYMENTS.entries()) {
    const company = later[index];
    if (!company) return;
    await storeReceipt(
      context,
      {
        kind: 'payment',
        paidOn: today,
        method: '银行转账',
        reference: random.digits(16),
        note: '预缴',
      },
      { company, shares: [], credit },
    );
    if (index === 0) await applyCredit(context, [company.id], ({ family }) => family === 'wattage');
  }

  const bills = await db
    .selectFrom('bills')
    .select('id')
    .where('family', '=', 'wattage')
    .where(
      'companyId',
      'in',
      later.map(({ id }) => id),
    )
    .where('importId', 'is', null)
    .where(owing)
    .where('cost', '>', 20_000)
    .orderBy('periodStart')
    .orderBy('id')
    .limit(ADJUSTMENTS.length)
    .execute();
  await storeAdjustments(
    context,
    bills.flatMap(({ id }, at) => (ADJUSTMENTS[at] ? { ...ADJUSTMENTS[at], billId: id } : [])),
  );
}
