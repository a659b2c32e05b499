import {
  addDays,
  addMonths,
  fromFen,
  premisesOf,
  rentCycleLabels,
  startOfMonth,
  startOfParkDay,
  type CalendarDate,
  type RentCycle,
  type ReviewState,
} from '@biopark/domain/internal';
import { createBills } from '../../areas/money/billing/createBills.ts';
import { recordPayments, type NewPayment } from '../../areas/money/billing/ledger.ts';
import type { BillRow } from '../../areas/money/billing/tables.ts';
import { daysHeld } from '../../areas/money/contracts/contractQueries.ts';
import { toLeaseRoom } from '../../areas/money/contracts/leaseRooms.ts';
import { rentOf } from '../../areas/money/contracts/leaseStages.ts';
import { rentBill } from '../../areas/money/contracts/rentBills.ts';
import type { ContractRow } from '../../areas/money/contracts/tables.ts';
import { newId } from '../../platform/db/ids.ts';
import { insertAll } from '../../platform/db/queries.ts';
import type { DemoCompany, DemoPark } from '../demoPark.ts';
import { storeDocument } from '../documents.ts';
import { leaseRenewedBy, seedDeposits, seedPendingChange } from './seedTerms.ts';

/** Invented, and no real accounts. */
const PAYEES = [
  ['1001000000000000016', '锦澜园区运营管理有限公司', '示范银行高新科技支行'],
  ['1001000000000000024', '锦澜园区资产经营有限公司', '示范农商银行园区支行'],
  ['1001000000000000032', '锦澜园区运营管理有限公司', '示范银行自贸区分行'],
] as const;

const HOUR_MS = 3_600_000;

interface Story {
  /** Months from the start of this month. */
  start: number;
  months: number;
  cycle: RentCycle;
  review?: ReviewState;
  /** In the same measure as `start`. */
  terminated?: number;
  /** The share that was paid of each of the last bills that fell due. Earlier ones are settled. */
  paid?: number[];
  monthlyRent?: number;
  /** The day on which its company left, and so its last. */
  endsOn?: CalendarDate;
  withoutPayee?: true;
  /** It is priced by its area, and has a deposit. */
  terms?: Pick<ContractRow, 'freeMonths' | 'yearlyRise'>;
}

/** One for each of the first companies, so that the smallest park shows every state. */
const STORIES: Story[] = [
  { start: -7, months: 12, cycle: 3, paid: [0.4], monthlyRent: 1_000_000 },
  { start: -5, months: 12, cycle: 1, paid: [1.05, 0, 0] },
  { start: -10, months: 24, cycle: 6, paid: [0], withoutPayee: true },
  { start: -14, months: 12, cycle: 3 },
  { start: 1, months: 12, cycle: 3 },
  { start: -8, months: 24, cycle: 3, terminated: -2 },
  { start: 1, months: 36, cycle: 12, review: 0, terms: { freeMonths: 2, yearlyRise: '5' } },
  { start: 1, months: 12, cycle: 3, review: -1 },
];

function ordinaryStory({ random }: DemoPark, index: number): Story {
  if (index % 12 === 0) return { start: -1, months: 24, cycle: 3, review: 0 };
  return {
    start: -random.between(1, 11),
    months: random.pick([12, 12, 24]),
    cycle: random.pick([3, 3, 3, 6] as const),
    paid: random.pick([[], [], [], [], [0], [0.5], [0, 0]]),
    terms: index % 3 === 0 ? { freeMonths: null, yearlyRise: '3' } : undefined,
  };
}

function contractFor(
  { random, today, users }: DemoPark,
  company: DemoCompany,
  story: Story,
  serial: number,
  payeeId: string | null,
): ContractRow {
  const { review = 1, terminated } = story;
  // Some leases run from the 28th, so that there are bills which fall due later this month.
  const monthAt = (offset: number) =>
    addDays(addMonths(startOfMonth(today), offset), serial % 4 === 2 ? 27 : 0);
  const startDate = story.endsOn
    ? addMonths(addDays(story.endsOn, 1), -story.months)
    : monthAt(story.start);
  const signDate = addDays(startDate < today ? startDate : today, -random.between(3, 20));
  const created = new Date(Date.parse(startOfParkDay(signDate)) + random.between(9, 15) * HOUR_MS);
  const premises = premisesOf(company.rooms.map(toLeaseRoom));
  const area = Math.round(Number(premises.areaSize));
  const [room] = company.rooms;
  const monthlyRent = story.monthlyRent ?? area * random.between(35, 60) * 100;
  const contract: ContractRow = {
    id: newId(created),
    contractNo: `HT${signDate.slice(0, 4)}${String(serial).padStart(4, '0')}`,
    companyId: company.id,
    startDate,
    endDate: story.endsOn ?? addDays(addMonths(startDate, story.months), -1),
    signDate,
    billFrom: null,
    terminatedOn: terminated === undefined ? null : addDays(monthAt(terminated), -1),
    portfolioName: room?.region.startsWith('加速器') ? room.region : '孵化园',
    ...premises,
    amount: monthlyRent * story.months,
    unitPrice: story.terms ? `${monthlyRent / area / 100}` : null,
    freeMonths: story.terms?.freeMonths ?? null,
    yearlyRise: story.terms?.yearlyRise ?? null,
    deposit: story.terms ? 2 * monthlyRent : null,
    stages: null,
    renewsId: null,
    cycleMonths: story.cycle,
    payeeId: story.withoutPayee ? null : payeeId,
    authorId: users.get('finance')?.id ?? null,
    importId: null,
    version: 1,
    createdAt: created.toISOString(),
    reviewState: review,
    reviewNote: review === -1 ? '租赁面积与测绘报告不一致，请核对后重新提交' : null,
    reviewedBy: review === 0 ? null : (users.get('admin')?.realname ?? null),
    reviewedAt: review === 0 ? null : new Date(created.getTime() + 2 * HOUR_MS).toISOString(),
  };
  return story.terms ? { ...contract, amount: rentOf(contract).total() } : contract;
}

function billsFor(contract: ContractRow, tenantName: string, today: CalendarDate) {
  if (contract.reviewState !== 1) return [];
  return rentOf(contract)
    .schedule()
    .filter(({ start }) => start <= (contract.terminatedOn ?? contract.endDate))
    .map((period) => ({
      ...rentBill({ ...contract, tenantName }, period),
      pushedAt: period.start <= today ? startOfParkDay(addDays(period.start, -3)) : undefined,
    }))
    .reverse();
}

function paymentsFor(bills: BillRow[], { paid = [] }: Story, today: CalendarDate): NewPayment[] {
  const due = bills
    .filter(({ periodStart }) => periodStart <= today)
    .sort((a, b) => a.periodStart.localeCompare(b.periodStart));
  return due.map((bill, index) => ({
    billId: bill.id,
    amount: Math.round(bill.cost * (paid[index - due.length + paid.length] ?? 1)),
    paidOn: bill.periodStart,
  }));
}

const signedText = (contract: ContractRow, company: DemoCompany) =>
  [
    `房屋租赁合同（演示数据）  编号：${contract.contractNo}`,
    `承租方：${company.name}`,
    `租赁房屋：${contract.buildingName} ${contract.roomNumber}，${contract.areaSize} 平方米`,
    `租赁期限：${contract.startDate} 至 ${contract.endDate}`,
    `租金总额：${fromFen(contract.amount)} 元，${rentCycleLabels[contract.cycleMonths]}`,
  ].join('\n');

function historyOf(contract: ContractRow, clerk: string) {
  const { id, createdAt, reviewedAt, reviewedBy, reviewState, reviewNote } = contract;
  const entry = (at: string, actorName: string, action: string, note: string | null) => ({
    id: newId(new Date(at)),
    at,
    actorName,
    action,
    note,
    path: `/contract/${at === createdAt ? 'add' : 'audit'}`,
    subject: 'contract' as const,
    subjectId: id,
  });
  const verdict = reviewState === 1 ? '审核通过' : '驳回申请';
  return [
    entry(createdAt, clerk, '新增合同', contract.contractNo),
    ...(reviewedAt ? [entry(reviewedAt, reviewedBy ?? '', verdict, reviewNote)] : []),
  ];
}

export async function seedContracts(park: DemoPark): Promise<void> {
  const { db, now, today, companies, users } = park;
  const opened = new Date(addMonths(today, -24));
  const payees = PAYEES.map(([accountNo, accountName, accountBank], index) => ({
    id: newId(opened),
    accountNo,
    accountName,
    accountBank,
    version: 1,
    isDefault: index === 0 ? (1 as const) : (0 as const),
  }));
  await insertAll(db, 'payeeAccounts', payees);

  const leavers = await db
    .selectFrom('companies')
    .select(['id', 'movedOutOn'])
    .where('movedOutOn', 'is not', null)
    .execute();
  const leases = companies.map((company, index) => {
    const endsOn = leavers.find(({ id }) => id === company.id)?.movedOutOn;
    const usual = STORIES[index] ?? ordinaryStory(park, index);
    const story: Story = endsOn ? { ...usual, months: 12, review: 1, endsOn } : usual;
    const payeeId = payees[index % 2]?.id ?? null;
    return { company, story, contract: contractFor(park, company, story, index + 1, payeeId) };
  });
  const byTerms = leases.filter(
    ({ story, contract }) => story.terms && !story.endsOn && contract.reviewState === 1,
  );
  const [renewed, changing] = byTerms;
  const earlier = renewed ? [{ ...renewed, contract: leaseRenewedBy(renewed.contract) }] : [];
  if (renewed) renewed.contract.renewsId = earlier[0]?.contract.id ?? null;
  const contracts = [...earlier, ...leases].map(({ contract }) => contract);
  const clerk = users.get('finance')?.realname ?? '';
  await insertAll(db, 'contracts', contracts);
  await insertAll(
    db,
    'contractRooms',
    [...earlier, ...leases].flatMap(({ company, contract }) =>
      company.rooms.map(({ id }) => ({
        contractId: contract.id,
        roomId: id,
        released: daysHeld(contract).end < today ? (1 as const) : (0 as const),
      })),
    ),
  );
  for (const { company, contract } of leases.slice(0, 2))
    await storeDocument(
      park,
      `${contract.contractNo} 租赁合同.txt`,
      signedText(contract, company),
      'contract',
      contract.id,
    );
  await insertAll(
    db,
    'auditLog',
    contracts.flatMap((contract) => historyOf(contract, clerk)),
  );

  const bills = await createBills(
    park,
    [...leases]
      .reverse()
      .flatMap(({ contract, company }) => billsFor(contract, company.name, today)),
  );
  const byContract = new Map(contracts.map(({ contractNo }) => [contractNo, [] as BillRow[]]));
  for (const bill of bills) byContract.get(bill.contractNo ?? '')?.push(bill);
  await recordPayments(
    { db, now, author: { id: null, realname: '演示数据' } },
    'import',
    leases.flatMap(({ contract, story }) =>
      paymentsFor(byContract.get(contract.contractNo) ?? [], story, today),
    ),
  );
  await seedDeposits(park, byTerms);
  if (changing) await seedPendingChange(park, changing);
}
