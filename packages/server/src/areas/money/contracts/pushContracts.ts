import type { ContractBillChoice, ContractPushOutcome } from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { pushBills } from '../billing/pushBills.ts';
import type { BillRow } from '../billing/tables.ts';
import { allContracts } from './contractQueries.ts';
import { noticeWarnings } from './notices.ts';

/** Pushes the chosen bills, and names in the report each contract that has none of them. */
export async function pushContracts(
  context: Context,
  { contractNos }: ContractBillChoice,
  bills: BillRow[],
): Promise<ContractPushOutcome> {
  const outcome = await pushBills(
    context,
    bills.map(({ id }) => id),
  );
  const contracts = await allContracts(context).where('contractNo', 'in', contractNos).execute();
  for (const { contractNo, companyId, tenantName: companyName } of contracts) {
    if (bills.some((bill) => bill.contractNo === contractNo)) continue;
    const reason = `合同 ${contractNo} 在所选账期没有账单`;

    const report = outcome.companies.find((company) => company.companyId === companyId);
    if (report) report.reasons.push(reason);
    else {
      const nothing = { sent: 0, skipped: 0, recipients: 0 };
      outcome.companies.push({ ...nothing, companyId, companyName, reasons: [reason] });
    }
  }
  return { ...outcome, warnings: await noticeWarnings(context, outcome.done) };
}
