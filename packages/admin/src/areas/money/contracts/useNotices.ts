import type { ApiClient } from '@biopark/api-client';
import type { ContractBillChoice } from '@biopark/domain/internal';
import { useFeedback } from '@biopark/ui';

/** Fetches rent notices, and warns of any character that they cannot print. */
export function useNotices({ contracts }: Pick<ApiClient, 'contracts'>) {
  const { toast } = useFeedback();

  async function warned<Result>(
    work: Promise<Result> | Result,
    check: Promise<{ warnings: string[] }>,
  ) {
    const [result, { warnings }] = await Promise.all([work, check]);
    for (const warning of warnings) toast(warning, { tone: 'warning' });
    return result;
  }

  return {
    single: (billId: string) =>
      warned(contracts.noticePdf(billId), contracts.checkNotices({ ids: [billId] })),
    zip: (bills: ApiClient['contractBills'], choice: ContractBillChoice) =>
      warned(bills.noticeZip(choice), bills.checkZip(choice)),
    /** The push has happened, so a check that fails must not hide its outcome. */
    pushed: <Outcome extends { done: string[] }>(outcome: Outcome) =>
      warned(
        outcome,
        contracts.checkNotices({ ids: outcome.done }).catch(() => ({ warnings: [] })),
      ),
  };
}
