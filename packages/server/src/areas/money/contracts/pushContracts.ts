import {
  holdsOnNotice,
  nextNoticeOn,
  parkDate,
  type CompanyPush,
  type ContractBillChoice,
  type ContractPushOutcome,
} from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { yuan } from '../billing/billNotices.ts';
import { describeBill } from '../billing/billRows.ts';
import { pushBills } from '../billing/pushBills.ts';
import type { BillRow } from '../billing/tables.ts';
import { allContracts } from './contractQueries.ts';
import { noticeWarnings } from './notices.ts';

/**
 * Pushes those of the chosen bills that fall due before the next notice. The report says what it
 * left for later, and names each contract that has none of the bills.
 */
export async function pushContracts(
  context: Context,
  { contractNos }: ContractBillChoice,
  bills: BillRow[],
): Promise<ContractPushOutcome> {
  const today = parkDate(context.now);
  const outcome = await pushBills(
    context,
    bills.filter((bill) => holdsOnNotice(bill, today)).map(({ id }) => id),
  );
  function reportOf(companyId: string, companyName: string): CompanyPush {
    const known = outcome.companies.find((company) => company.companyId === companyId);
    if (known) return known;
    const report = { companyId, companyName, sent: 0, skipped: 0, recipients: 0, reasons: [] };
    outcome.companies.push(report);
    return report;
  }

  const tooEarly = `${nextNoticeOn(today)} 或以后才到期，留待以后推送`;
  const contracts = await allContracts(context).where('contractNo', 'in', contractNos).execute();
  for (const { contractNo, companyId, tenantName } of contracts) {
    const own = bills.filter((bill) => bill.contractNo === contractNo);
    if (own.length === 0)
      reportOf(companyId, tenantName).reasons.push(`合同 ${contractNo} 在所选账期没有账单`);
    const left = own.filter((bill) => !holdsOnNotice(bill, today));
    if (left.length === 0) continue;
    const fen = left.reduce((sum, { cost, paid }) => sum + cost - paid, 0);
    const report = reportOf(companyId, tenantName);
    report.skipped += left.length;
    report.reasons.push(
      `合同 ${contractNo} 有 ${left.length} 张账单（${yuan(fen)}）在 ${tooEarly}`,
    );
    for (const bill of left)
      outcome.skipped.push({ id: bill.id, label: describeBill(bill), reason: tooEarly });
  }
  return { ...outcome, warnings: await noticeWarnings(context, outcome.done) };
}
