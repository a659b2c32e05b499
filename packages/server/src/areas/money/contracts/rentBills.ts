import {
  briefRooms,
  fromFen,
  type Charge,
  type ContractInstalment,
  type ContractSums,
  type Instalment,
} from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { insertAll, unindexed } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { liveBills } from '../billing/billQueries.ts';
import { identityOf, originalOf } from '../billing/billRows.ts';
import { createBills, type NewBill } from '../billing/createBills.ts';
import type { BillRow } from '../billing/tables.ts';
import { overlap, type StoredContract } from './contractQueries.ts';
import { rentOf } from './leaseStages.ts';

export const billsOfContract = (db: Db, contractNo: string) =>
  liveBills(db, 'rent').where('contractNo', '=', contractNo);

/** Withdrawn ones too, the earliest first. */
export const everyBillOf = (db: Db, { contractNo, companyId }: StoredContract) =>
  db
    .selectFrom('bills')
    .selectAll()
    .where('family', '=', 'rent')
    .where('contractNo', '=', contractNo)
    .where('companyId', '=', companyId)
    .orderBy(unindexed('periodStart'))
    .orderBy('id');

export const isRent = (bill: BillRow): boolean => bill.billType === 'rent';

export const chargeOf = (bill: BillRow): Charge => ({
  start: bill.periodStart,
  end: bill.periodEnd,
  amount: originalOf(bill),
});

export const sumOf = <Item>(items: readonly Item[], fenOf: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + fenOf(item), 0);

export const owedOn = (bills: readonly Pick<BillRow, 'cost' | 'paid'>[]): number =>
  sumOf(bills, ({ cost, paid }) => Math.max(0, cost - paid));

/** A deposit is no rent, and has sums of its own. */
export function sumsOf(
  bills: Pick<BillRow, 'cost' | 'adjusted' | 'paid' | 'billType'>[],
): ContractSums {
  const charges = bills.filter(({ billType }) => billType !== 'deposit');
  const deposits = bills.filter(({ billType }) => billType === 'deposit');
  const adjusted = sumOf(charges, (bill) => bill.adjusted);
  return {
    billed: fromFen(sumOf(charges, originalOf)),
    ...(adjusted !== 0 && { adjusted: fromFen(adjusted) }),
    paid: fromFen(sumOf(charges, ({ paid }) => paid)),
    outstanding: fromFen(owedOn(charges)),
    refundable: fromFen(sumOf(charges, ({ cost, paid }) => Math.max(0, paid - cost))),
    ...(deposits.length > 0 && {
      depositHeld: fromFen(sumOf(deposits, ({ paid }) => paid)),
      depositOwed: fromFen(owedOn(deposits)),
    }),
  };
}

type Billed = Pick<StoredContract, 'contractNo' | 'companyId' | 'tenantName' | 'roomNumber'>;

export const billNoOf = ({ contractNo }: Billed, { number }: Instalment): string =>
  `${contractNo}-${String(number).padStart(3, '0')}`;

/** Rent is paid in advance: it is due on its period's first day. */
export const rentBill = (contract: Billed, instalment: Instalment): NewBill => ({
  family: 'rent',
  companyId: contract.companyId,
  companyName: contract.tenantName,
  contractNo: contract.contractNo,
  billNo: billNoOf(contract, instalment),
  billType: 'rent',
  billTypeName: '租金',
  item: briefRooms(contract.roomNumber),
  periodStart: instalment.start,
  periodEnd: instalment.end,
  payDate: instalment.start,
  cost: instalment.amount,
});

/** An instalment as far as the lease runs. */
export interface Standing extends Instalment {
  /** As it is without a termination. */
  whole: Instalment;
  state: Exclude<ContractInstalment['state'], 'planned'>;
}

/** A contract's schedule beside the rent that has been billed. */
export function standingsOf(contract: StoredContract, rent: Charge[]): Standing[] {
  const { terminatedOn, endDate, billFrom, amount } = contract;
  // A clerk may have added a last single day's rent to another bill.
  const isFoldedIn = ({ start }: Instalment) =>
    start === endDate && rent.length > 0 && sumOf(rent, (bill) => bill.amount) >= amount;

  const { schedule, cut } = rentOf(contract, rent);
  return schedule().map((whole): Standing => {
    const left = cut(whole, terminatedOn ?? endDate);
    if (!left) return { ...whole, whole, state: 'afterTermination' };
    const instalment = { ...whole, ...left, whole };
    if (billFrom && whole.end < billFrom) return { ...instalment, state: 'beforeBilling' };
    const billed = rent.some((bill) => overlap(left, bill)) || isFoldedIn(whole);
    if (!billed && left.amount === 0) return { ...instalment, state: 'free' };
    return { ...instalment, state: billed ? 'billed' : 'missing' };
  });
}

/** A contract's bills that stand, and its schedule beside them. */
export async function billingOf(db: Db, contract: StoredContract) {
  const bills = await everyBillOf(db, contract).where('deletedAt', 'is', null).execute();
  const rent = bills.filter(isRent).map(chargeOf);
  const standings = standingsOf(contract, rent);
  return { bills, rent, standings, missing: standings.filter(({ state }) => state === 'missing') };
}

/** Stores a contract's bills, unless another bill has one of their numbers. */
export async function createNumberedBills(context: WorkContext, bills: NewBill[]) {
  const twin = await liveBills(context.db, 'rent')
    .select('billNo')
    .where('identityKey', 'in', ['', ...bills.map(identityOf)])
    .executeTakeFirst();
  if (twin)
    throw new Refusal('invalid', `账单编号 ${twin.billNo} 已被其他账单使用，请先修改该账单`);
  return createBills(context, bills);
}

/** Raises a bill for each instalment. */
export async function raiseBills(
  context: WorkContext,
  contract: StoredContract,
  instalments: Standing[],
): Promise<void> {
  const { db } = context;
  // Last period first: lists show the newest id on top, and so read in the order of time.
  const bills = instalments.map((instalment) => rentBill(contract, instalment)).reverse();
  const rows = await createNumberedBills(context, bills);
  // One that is raised cut short becomes whole if the termination is withdrawn.
  const shortened = rows.flatMap(({ id, periodStart, periodEnd }) =>
    instalments
      .filter(({ start, whole }) => start === periodStart && whole.end !== periodEnd)
      .map(({ whole }) => ({
        billId: id,
        contractId: contract.id,
        periodEnd: whole.end,
        cost: whole.amount,
      })),
  );
  await insertAll(db, 'terminatedBills', shortened);
}
