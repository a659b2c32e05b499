import type { ContractBillChoice } from '@biopark/domain';
import { useFeedback } from '@biopark/ui';
import { useApi } from '../session/useApi.ts';

/** Fetches rent notices, and warns of any character that they cannot print. */
export function useNotices() {
  const { contracts, contractBills } = useApi();
  const { toast } = useFeedback();

  async function warned(file: Promise<File>, check: Promise<{ warnings: string[] }>) {
    const [fetched, { warnings }] = await Promise.all([file, check]);
    for (const warning of warnings) toast(warning, { tone: 'warning' });
    return fetched;
  }

  return {
    single: (billId: string) =>
      warned(contracts.noticePdf(billId), contracts.checkNotices({ ids: [billId] })),
    zip: (choice: ContractBillChoice) =>
      warned(contractBills.noticeZip(choice), contractBills.checkZip(choice)),
  };
}
