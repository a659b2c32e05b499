import type { PayeeAccountInput } from '@biopark/domain/internal';
import { inBatches } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';

/** The account that was made the default, or else the park's only one. */
export async function defaultPayee(db: Db) {
  const accounts = await db.selectFrom('payeeAccounts').selectAll().execute();
  return accounts.length === 1 ? accounts[0] : accounts.find(({ isDefault }) => isDefault);
}

/** Where a bill of this contract, or of none, is paid. */
export type PayeeOf = (contractNo: string | null) => PayeeAccountInput | undefined;

const named = ({ accountNo, accountName, accountBank }: PayeeAccountInput) => ({
  accountNo,
  accountName,
  accountBank,
});

/** For these bills: a lease's own account holds for its bills, and the default for all others. */
export async function payeesFor(
  db: Db,
  bills: readonly { contractNo: string | null }[],
): Promise<PayeeOf> {
  const usual = await defaultPayee(db);
  const own = new Map<string | null, PayeeAccountInput>();
  for (const numbers of inBatches([
    ...new Set(bills.flatMap(({ contractNo }) => contractNo ?? [])),
  ])) {
    const leases = await db
      .selectFrom('contracts')
      .innerJoin('payeeAccounts', 'payeeAccounts.id', 'contracts.payeeId')
      .select(['contractNo', 'accountNo', 'accountName', 'accountBank'])
      .where('contractNo', 'in', numbers)
      .execute();
    for (const lease of leases) own.set(lease.contractNo, named(lease));
  }
  return (contractNo) => own.get(contractNo) ?? (usual && named(usual));
}

/** What a company's view of a bill adds while it is owed. */
export async function whereToPay(db: Db, billId: string): Promise<{ payee?: PayeeAccountInput }> {
  const bill = await db
    .selectFrom('bills')
    .select('contractNo')
    .where('id', '=', billId)
    .whereRef('paid', '<', 'cost')
    .executeTakeFirst();
  return bill ? { payee: (await payeesFor(db, [bill]))(bill.contractNo) } : {};
}
