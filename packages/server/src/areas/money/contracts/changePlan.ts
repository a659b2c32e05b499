import {
  fromFen,
  premisesOf,
  termsProblem,
  toFen,
  type CalendarDate,
  type LeaseChangeQuestion,
  type TerminationPreview,
} from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { invalidFields } from '../../../platform/backend/refusal.ts';
import { billsPreview } from './billsPreview.ts';
import { changeFates, type ChangeFate } from './changeFates.ts';
import { overlap, rivalWarnings, type StoredContract } from './contractQueries.ts';
import { roomsMeant, roomsOfLease, toLeaseRoom } from './leaseRooms.ts';
import {
  rentOf,
  stagesOf,
  storedStages,
  termsBetween,
  type BillTraces,
  type StoredStage,
} from './leaseStages.ts';
import { standingRenewal } from './renewal.ts';
import { billingOf, chargeOf, standingsOf, type Standing } from './rentBills.ts';
import { holdWarnings, obstacleToHolding } from './roomHolds.ts';

/** A change's terms, before its effect on the total is known. */
export type NewStage = Omit<StoredStage, 'contractAmount' | 'traces'>;

/** What becomes of a lease and its bills when it gains a stage or loses its last. */
export interface ChangePlan {
  before: StoredContract;
  after: StoredContract;
  stages: StoredStage[];
  /** The first day that differs. */
  from: CalendarDate;
  /** The terms that differ, in words. */
  differences: string;
  fates: ChangeFate[];
  traces: BillTraces;
  /** Periods that cost nothing before. */
  raised: Standing[];
  /** Why the lease cannot have the rooms. */
  obstacle: string | undefined;
  warnings: string[];
}

async function stagesWithRooms({ db }: WorkContext, contract: StoredContract) {
  const roomIds = (await roomsOfLease(db, contract.id)).map(({ id }) => id);
  return storedStages(contract) ?? stagesOf(contract).map((stage) => ({ ...stage, roomIds }));
}

/** The lease under these stages. Its row repeats the last of them. */
function withStages(contract: StoredContract, stages: StoredStage[]): StoredContract {
  const { buildingName, roomNumber, areaSize, contractAmount } = stages.at(-1) ?? {
    ...contract,
    contractAmount: fromFen(contract.amount),
  };
  return {
    ...contract,
    buildingName,
    roomNumber,
    areaSize,
    amount: toFen(contractAmount),
    unitPrice: stages.flatMap(({ unitPrice }) => unitPrice ?? []).at(-1) ?? null,
    stages: stages.length > 1 ? JSON.stringify(stages) : null,
  };
}

/** Fills in what a change leaves as it is. */
export async function stageAsked(
  { db }: WorkContext,
  contract: StoredContract,
  question: LeaseChangeQuestion,
): Promise<NewStage> {
  const { effectiveOn: from, roomIds } = question;
  const chosen = roomIds?.length ? await roomsMeant(db, { roomIds }, undefined) : undefined;
  const kept = chosen && !question.roomNumber ? premisesOf(chosen.map(toLeaseRoom)) : contract;
  const roomNumber = question.roomNumber ?? kept.roomNumber;
  const buildingName =
    question.buildingName ?? (roomNumber === kept.roomNumber ? kept.buildingName : null);
  const text = { roomIds, roomNumber, buildingName: buildingName ?? undefined };
  const rooms = chosen ?? (await roomsMeant(db, text, contract));
  return {
    from,
    buildingName,
    roomNumber,
    roomIds: rooms.map(({ id }) => id),
    areaSize: question.areaSize ?? kept.areaSize,
    unitPrice: question.unitPrice ?? null,
  };
}

async function planStages(
  context: WorkContext,
  before: StoredContract,
  stages: StoredStage[],
  from: CalendarDate,
  undone?: BillTraces,
): Promise<ChangePlan> {
  const { db } = context;
  const after = withStages(before, stages);
  const { rent, standings } = await billingOf(db, before);
  const [old, fresh] = [rentOf(before, rent), rentOf(after, rent)];
  const { fates, traces } = await changeFates(db, { before, after, from }, rent, undone);
  const restored = fates.flatMap(({ stored }) => (stored.deletedAt ? chargeOf(stored) : []));

  const days = { start: from, end: before.endDate };
  const touched = standingsOf(after, [...rent, ...restored]).filter((period) =>
    overlap(period, days),
  );
  const wasFree = ({ number }: Standing) => standings[number - 1]?.state === 'free';
  const raised = touched.filter((period) => period.state === 'missing' && wasFree(period));
  const unbilled = touched.filter(({ state }) => state === 'beforeBilling' || state === 'missing');

  const held = new Set((await roomsOfLease(db, before.id)).map(({ id }) => id));
  const roomIds = stages.at(-1)?.roomIds ?? [];
  const gained = roomIds.filter((id) => !held.has(id));
  const rooms = gained.length > 0 ? await roomsMeant(db, { roomIds: gained }, undefined) : [];
  const claim = { ...after, rooms, days };
  const obstacle = await obstacleToHolding(context, claim);
  const renewal = await standingRenewal(db, before.id);
  const warnings = [
    ...(obstacle ? [obstacle] : await holdWarnings(context, claim)),
    ...(after.roomNumber === before.roomNumber
      ? []
      : await rivalWarnings(db, after, days, roomIds)),
    unbilled.length > raised.length &&
      `另有 ${unbilled.length - raised.length} 期没有账单，其差额不会自动出账`,
    !after.unitPrice &&
      !before.unitPrice &&
      after.areaSize !== before.areaSize &&
      '合同按总额计价，面积改变而租金不变；如需调整租金，请填写租金单价',
    renewal && `续租合同 ${renewal.contractNo} 的条款不随之改变`,
  ].flatMap((warning) => warning || []);

  const differences = termsBetween(
    { ...before, unitPrice: old.unitPriceOn(from) },
    { ...after, unitPrice: fresh.unitPriceOn(from) },
  );
  return { before, after, stages, from, differences, fates, traces, raised, obstacle, warnings };
}

function checkDay(contract: StoredContract, from: CalendarDate): void {
  const { startDate, endDate } = contract;
  if (from < startDate || from > endDate)
    throw invalidFields({ effectiveOn: `变更生效日应在合同期限 ${startDate} 至 ${endDate} 之内` });
  const latest = storedStages(contract)?.at(-1)?.from;
  if (latest && from <= latest)
    throw invalidFields({
      effectiveOn: `变更生效日应晚于上一次变更的 ${latest}；如上一次变更有误，请先撤销它`,
    });
}

export async function planChange(
  context: WorkContext,
  contract: StoredContract,
  stage: NewStage,
): Promise<ChangePlan> {
  checkDay(contract, stage.from);
  const earlier = await stagesWithRooms(context, contract);
  const contractAmount = fromFen(contract.amount);
  const stages = [...earlier, { ...stage, contractAmount }];
  const draft = withStages(contract, stages);
  const problem = termsProblem({ ...draft, contractAmount, stages });
  if (problem) throw invalidFields({ [problem.field]: problem.message });
  const total = fromFen(rentOf(draft, (await billingOf(context.db, contract)).rent).total());
  const priced = { ...stage, contractAmount: total };
  const plan = await planStages(context, contract, [...earlier, priced], stage.from);
  const sameRooms =
    [...(earlier.at(-1)?.roomIds ?? [])].sort().join() === [...stage.roomIds].sort().join();
  if (!plan.differences && sameRooms)
    throw invalidFields({ unitPrice: '房间、面积和租金单价都没有变化' });
  const after = withStages(contract, [...earlier, { ...priced, traces: plan.traces }]);
  return { ...plan, after, differences: plan.differences || '调整租赁房间' };
}

/** Without the lease's last change, which began on `from`. */
export function planUndoing(context: WorkContext, contract: StoredContract, from: CalendarDate) {
  const stages = storedStages(contract) ?? [];
  return planStages(context, contract, stages.slice(0, -1), from, stages.at(-1)?.traces);
}

export function previewOfChange(plan: ChangePlan): TerminationPreview {
  const { before, differences, raised, warnings } = plan;
  const fates = plan.fates.map((fate) => ({ ...fate, days: chargeOf(fate.stored) }));
  const raising = fates.some(({ stored }) => stored.deletedAt) ? '恢复' : '新增';
  const { summary, bills } = billsPreview(before, fates, raised, raising);
  return { summary: [differences, summary].filter(Boolean).join('。'), bills, warnings };
}
