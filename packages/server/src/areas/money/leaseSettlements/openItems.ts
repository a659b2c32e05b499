import { fromFen, matchKey, parkDate, type LeaseStanding } from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { WorkContext } from '../../../platform/backend/context.ts';
import type { Db } from '../../../platform/db/store.ts';
import { roomReader } from '../../../platform/directory/roomNames.ts';
import { yuan } from '../billing/billNotices.ts';
import {
  contractUnapproved,
  isDeposit,
  seenByCompany,
  visibleBills,
} from '../billing/billQueries.ts';
import { nameBill } from '../billing/billRows.ts';
import { creditOf } from '../billing/credit.ts';
import type { BillRow } from '../billing/tables.ts';
import { allContracts, daysHeld, type StoredContract } from '../contracts/contractQueries.ts';
import { roomsEverHeld, roomsOfLease } from '../contracts/leaseRooms.ts';
import { owedOn } from '../contracts/rentBills.ts';

/** What a settlement works on. */
export interface OpenItems {
  /** The lease's deposit bills, paid or not. */
  deposits: BillRow[];
  overpaid: BillRow[];
  /** The oldest first. */
  debts: BillRow[];
  /** In fen. */
  credit: number;
  stays: boolean;
}

async function runningLeases(context: WorkContext, { id, companyId }: StoredContract) {
  const others = await allContracts(context)
    .where('contracts.companyId', '=', companyId)
    .where('contracts.id', '<>', id)
    .where('reviewState', '=', 1)
    .execute();
  return others.filter((lease) => {
    const { start, end } = daysHeld(lease);
    return start <= end && end >= parkDate(context.now);
  });
}

/** Tells whether a bill is for rooms that the company gives up with this lease. */
async function forRoomsLeft(db: Db, contract: StoredContract, running: StoredContract[]) {
  const left = new Set((await roomsEverHeld(db, contract.id)).map(({ id }) => id));
  for (const lease of running)
    for (const { id } of await roomsOfLease(db, lease.id)) left.delete(id);
  const read = await roomReader(db);
  return ({ item, companyId }: BillRow): boolean => {
    const roomIds = left.size > 0 && read(item, companyId)?.key?.split(',');
    if (roomIds) return roomIds.every((id) => left.has(id));
    const names = ({ roomNumber }: StoredContract) => matchKey(roomNumber) === matchKey(item);
    return names(contract) && !running.some(names);
  };
}

/** With a word on each kind of thing that the settlement leaves alone. */
export async function openItemsOf(
  context: WorkContext,
  contract: StoredContract,
): Promise<OpenItems & { warnings: string[] }> {
  const { db, now } = context;
  const [today, { end }] = [parkDate(now), daysHeld(contract)];
  const bills = await visibleBills({ db, onlyCompany: null })
    .selectAll()
    .where('companyId', '=', contract.companyId)
    .where(sql<boolean>`(paid <> cost or (${isDeposit} and paid > 0))`)
    .where(sql<boolean>`not ${contractUnapproved}`)
    .orderBy(sql`coalesce(bills.pay_date, '9999')`)
    .orderBy('periodStart')
    .orderBy('id')
    .execute();
  const running = await runningLeases(context, contract);
  const stays = running.length > 0;
  const inRoomsLeft = stays ? await forRoomsLeft(db, contract, running) : undefined;
  const isOwn = (bill: BillRow) => bill.contractNo === contract.contractNo;
  const belongs = (bill: BillRow) =>
    !inRoomsLeft || isOwn(bill) || (!bill.contractNo && inRoomsLeft(bill));
  const isDue = (bill: BillRow) =>
    seenByCompany(bill) || bill.periodStart <= end || (bill.payDate ?? '9999') <= today;

  const deposits = bills.filter(({ billType }) => billType === 'deposit');
  const charges = bills.filter(({ billType }) => billType !== 'deposit');
  const owing = charges.filter(({ paid, cost }) => paid < cost);
  const later = owing.filter((bill) => belongs(bill) && !isDue(bill));
  const apart = owing.filter((bill) => !belongs(bill) && seenByCompany(bill));
  const otherMoney = bills
    .filter((bill) => !isOwn(bill))
    .reduce(
      (sum, { billType, paid, cost }) =>
        sum + (billType === 'deposit' ? paid : Math.max(0, paid - cost)),
      0,
    );
  const warnings = [
    end >= today && `租期到 ${end} 才结束，此后出具的水电等账单不在本次结算内`,
    stays &&
      `企业还有合同 ${running.map(({ contractNo }) => contractNo).join('、')}，只结算本合同及所退房间的账单，预收款不退还` +
        (apart.length > 0 ? `。另有 ${apart.length} 张账单共 ${yuan(owedOn(apart))}照常收缴` : ''),
    later.length > 0 &&
      `${later.length} 张租期之后的账单（${yuan(owedOn(later))}）尚未推送，不在本次结算内，不应再收的请删除`,
    !stays && otherMoney > 0 && `本合同之外另有押金或多收款 ${yuan(otherMoney)}，请另行处理`,
  ];
  return {
    deposits: deposits.filter(isOwn),
    overpaid: charges.filter((bill) => isOwn(bill) && bill.paid > bill.cost),
    debts: owing.filter((bill) => belongs(bill) && isDue(bill)),
    credit: await creditOf(db, contract.companyId),
    stays,
    warnings: warnings.flatMap((warning) => warning || []),
  };
}

export function standingOf({ deposits, overpaid, debts, credit, stays }: OpenItems): LeaseStanding {
  const ofBills = [
    ...overpaid.map((bill) => ({
      kind: 'surplus' as const,
      billId: bill.id,
      label: `多收的${nameBill(bill)}`,
      amount: fromFen(bill.paid - bill.cost),
    })),
    ...deposits
      .filter(({ paid }) => paid > 0)
      .map((bill) => ({
        kind: 'deposit' as const,
        billId: bill.id,
        label: nameBill(bill),
        amount: fromFen(bill.paid),
      })),
  ];
  const ofCredit =
    credit > 0
      ? [{ kind: 'credit' as const, billId: null, label: '预收款', amount: fromFen(credit) }]
      : [];
  return {
    // A company that stays has paid ahead for its other lease, so that money is touched last.
    funds: stays ? [...ofBills, ...ofCredit] : [...ofCredit, ...ofBills],
    debts: debts.map((bill) => ({
      billId: bill.id,
      label: nameBill(bill),
      payDate: bill.payDate,
      amount: fromFen(bill.cost - bill.paid),
      unpushed: !seenByCompany(bill),
    })),
    waived: fromFen(owedOn(deposits.filter(({ paid, cost }) => paid < cost))),
    stays,
  };
}
