import { invalidFields } from '../backend/refusal.ts';
import type { Db } from '../db/store.ts';
import type { BillFacts } from './createBills.ts';

/** A bill may name a contract that the park does not know, but never one of another company. */
export async function refuseForeignContracts(
  db: Db,
  bills: Pick<BillFacts, 'companyId' | 'companyName' | 'contractNo'>[],
): Promise<void> {
  const numbers = bills.flatMap(({ contractNo }) => contractNo ?? []);
  if (numbers.length === 0) return;
  const contracts = await db
    .selectFrom('contracts')
    .select(['contractNo', 'companyId'])
    .where('contractNo', 'in', numbers)
    .execute();
  for (const { contractNo, companyId } of contracts) {
    const stranger = bills.find(
      (bill) => bill.contractNo === contractNo && bill.companyId !== companyId,
    );
    if (stranger)
      throw invalidFields({
        contractNo: `合同 ${contractNo} 属于另一家企业，不能用于${stranger.companyName}的账单`,
      });
  }
}
