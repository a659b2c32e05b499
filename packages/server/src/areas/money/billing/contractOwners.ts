import { matchKey } from '@biopark/domain/internal';
import { invalidFields } from '../../../platform/backend/refusal.ts';
import type { Db } from '../../../platform/db/store.ts';
import type { BillFacts } from './createBills.ts';

/** A contract's number as it is registered. One that the park does not know is as typed, and nobody's. */
export interface NamedContract {
  contractNo: string;
  companyId?: string;
}

export type FindContract = (typed: string) => NamedContract;

/** Width, case and spaces do not count. */
export async function contractFinder(db: Db): Promise<FindContract> {
  const contracts = await db.selectFrom('contracts').select(['contractNo', 'companyId']).execute();
  const exact = new Map(contracts.map((contract) => [contract.contractNo, contract]));
  const alike = new Map(contracts.map((contract) => [matchKey(contract.contractNo), contract]));
  return (typed) => exact.get(typed) ?? alike.get(matchKey(typed)) ?? { contractNo: typed };
}

/** A bill may name a contract that the park does not know, but never one of another company. */
export const foreignContractProblem = (
  { contractNo, companyId }: NamedContract,
  company: { id: string; name: string },
): string | null =>
  companyId && companyId !== company.id
    ? `合同 ${contractNo} 属于另一家企业，不能用于${company.name}的账单`
    : null;

/** The bill with its contract's number as registered. Another company's contract is refused. */
export async function withOwnContract<Facts extends BillFacts>(
  db: Db,
  bill: Facts,
): Promise<Facts> {
  if (!bill.contractNo) return bill;
  const contract = (await contractFinder(db))(bill.contractNo);
  const problem = foreignContractProblem(contract, { id: bill.companyId, name: bill.companyName });
  if (problem) throw invalidFields({ contractNo: problem });
  return { ...bill, contractNo: contract.contractNo };
}
