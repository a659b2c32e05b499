import {
  formatPeriod,
  parkDate,
  rentSchedule,
  type Instalment,
  type Period,
} from '@biopark/domain';
import type { WorkContext } from '../backend/context.ts';
import { liveBills } from '../billing/billQueries.ts';
import type { NewBill } from '../billing/createBills.ts';
import type { Db } from '../db/store.ts';
import type { StoredContract } from './contractQueries.ts';

export const billsOfContract = (db: Db, contractNo: string) =>
  liveBills(db, 'rent').where('contractNo', '=', contractNo);

type Billed = Pick<StoredContract, 'contractNo' | 'companyId' | 'tenantName' | 'roomNumber'>;

const billNoOf = ({ contractNo }: Billed, { number }: Instalment) =>
  `${contractNo}-${String(number).padStart(3, '0')}`;

/** Rent is paid in advance: it is due on its period's first day. */
export const rentBill = (contract: Billed, instalment: Instalment): NewBill => ({
  family: 'rent',
  companyId: contract.companyId,
  companyName: contract.tenantName,
  contractNo: contract.contractNo,
  billNo: billNoOf(contract, instalment),
  billTypeName: '租金',
  item: contract.roomNumber,
  periodStart: instalment.start,
  periodEnd: instalment.end,
  payDate: instalment.start,
  cost: instalment.amount,
});

const overlap = (a: Period, b: Period) => a.start <= b.end && b.start <= a.end;

/** The bills that approval would raise, and how many periods have a rent bill already. */
export async function plannedBills(db: Db, contract: StoredContract) {
  const wanted = rentSchedule(contract).filter(({ end }) => end >= (contract.billFrom ?? ''));
  const billed = await billsOfContract(db, contract.contractNo)
    .select(['periodStart as start', 'periodEnd as end'])
    .where((eb) => eb('billTypeName', 'is', null).or('billTypeName', 'like', '%租%'))
    .execute();
  const bills = wanted
    .filter((period) => !billed.some((other) => overlap(period, other)))
    .map((period) => rentBill(contract, period));
  return { bills, alreadyBilled: wanted.length - bills.length };
}

/** The first of these bills' numbers that another bill has. */
export async function takenBillNo(db: Db, bills: NewBill[]): Promise<string | null> {
  const numbers = bills.flatMap(({ billNo }) => billNo ?? []);
  if (numbers.length === 0) return null;
  const twin = await liveBills(db, 'rent')
    .select('billNo')
    .where('billNo', 'in', numbers)
    .executeTakeFirst();
  return twin?.billNo ?? null;
}

export async function approvalWarnings(
  { db, now }: WorkContext,
  contract: StoredContract,
): Promise<string[]> {
  const { bills, alreadyBilled } = await plannedBills(db, contract);
  const late = bills.filter(({ periodStart }) => periodStart < parkDate(now)).length;
  const rivals = await db
    .selectFrom('contracts')
    .select(['contractNo', 'startDate', 'endDate', 'terminatedOn', 'buildingName'])
    .where('reviewState', '=', 1)
    .where('roomNumber', '=', contract.roomNumber)
    .execute();
  const term = { start: contract.startDate, end: contract.endDate };
  return [
    late > 0 &&
      `将生成的 ${bills.length} 期账单中有 ${late} 期已过缴费日期；如已另行收讫，请先填写出账起始日`,
    alreadyBilled > 0 && `有 ${alreadyBilled} 期已存在租金账单，不会重复生成`,
    !contract.payeeId && '尚未设置收款账户，设置后才能出具缴费通知单',
    ...rivals.map(({ contractNo, startDate: start, endDate, terminatedOn, buildingName }) => {
      const held = { start, end: terminatedOn ?? endDate };
      const sameBuilding =
        !buildingName || (contract.buildingName ?? buildingName) === buildingName;
      return (
        sameBuilding &&
        overlap(term, held) &&
        `房间 ${contract.roomNumber} 在 ${formatPeriod(held)} 已有合同 ${contractNo}`
      );
    }),
  ].filter((warning) => warning !== false);
}
