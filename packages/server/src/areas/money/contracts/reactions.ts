import { addDays, briefRooms, parkDate, type CalendarDate } from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import type { FollowUp, Reactions } from '../../../platform/backend/events.ts';
import { revise } from '../../../platform/db/rows.ts';
import { decideContract } from './contractLife.ts';
import { allContracts, rivalWarnings, type StoredContract } from './contractQueries.ts';
import { roomsEverHeld } from './leaseRooms.ts';
import { obstacleToHolding } from './roomHolds.ts';
import { AWAITING_REVIEW } from './saveContract.ts';
import { settlementOf } from './settledLease.ts';
import { applyTermination } from './termination.ts';
import { daysGained, planTermination, previewOf, type TerminationPlan } from './terminationPlan.ts';

/** A company that comes back later has really been away, and owes no rent for that time. */
const SLIP_DAYS = 30;

const shown = ({ contractNo, roomNumber }: StoredContract, outcome: string) => ({
  kind: '合同',
  name: `${contractNo}（${briefRooms(roomNumber)}）`,
  outcome,
});

const outcomeOf = (event: string, plan: TerminationPlan) =>
  [`${event}：${previewOf(plan).summary}`, ...plan.warnings].join('。');

async function endWithMoveOut(
  context: Context,
  contract: StoredContract,
  date: CalendarDate,
): Promise<FollowUp> {
  const { db, now } = context;
  const { id, terminatedOn } = contract;
  const settled = await settlementOf(db, id);
  if (settled)
    return {
      shown: shown(contract, `保持不变：${settled}。如需改为 ${date} 终止，请财务先撤销结算`),
    };
  const reason = `企业已于 ${date} 迁出园区`;
  const mark = { terminatedOn, recordedOn: parkDate(now) };
  const plan = contract.reviewState === 1 && (await planTermination(db, contract, date));
  return {
    shown: shown(contract, plan ? outcomeOf(`于 ${date} 终止`, plan) : '尚未审核，予以驳回'),
    async apply() {
      await (plan
        ? applyTermination(context, plan, reason)
        : decideContract(context, id, -1, reason));
      await db
        .insertInto('movedOutContracts')
        .values({ contractId: id, ...mark })
        .onConflict((conflict) => conflict.column('contractId').doUpdateSet(mark))
        .execute();
    },
  };
}

const resubmit = ({ db, log }: Context, contract: StoredContract): FollowUp => ({
  shown: shown(contract, '恢复为待审核'),
  async apply() {
    await revise(db, 'contracts', contract.id, AWAITING_REVIEW);
    log({
      subject: 'contract',
      subjectId: contract.id,
      action: '恢复为待审核',
      note: '企业迁回园区',
    });
  },
});

async function resume(
  context: Context,
  contract: StoredContract,
  { terminatedOn, recordedOn }: { terminatedOn: CalendarDate | null; recordedOn: CalendarDate },
): Promise<FollowUp> {
  const { db, now } = context;
  const settled = await settlementOf(db, contract.id);
  if (settled)
    return {
      shown: shown(contract, `保持终止：${settled}。如需恢复，请财务先撤销结算，再撤销终止`),
    };
  const days = daysGained(contract, terminatedOn);
  const rooms = await roomsEverHeld(db, contract.id);
  const obstacle =
    parkDate(now) > addDays(recordedOn, SLIP_DAYS)
      ? `办理迁出已超过 ${SLIP_DAYS} 天`
      : ((await obstacleToHolding(context, { ...contract, rooms, days })) ??
        (await rivalWarnings(db, contract, days, rooms))[0]);
  if (obstacle)
    return {
      shown: shown(contract, `保持终止：${obstacle}。如需恢复，请财务在合同管理中撤销终止`),
    };
  const plan = await planTermination(db, contract, terminatedOn);
  return {
    shown: shown(contract, outcomeOf(`恢复履行至 ${days.end}`, plan)),
    apply: () => applyTermination(context, plan, '企业迁回园区'),
  };
}

export const contractReactions: Reactions = {
  async companyMovedOut(context, { company, date }) {
    const contracts = await allContracts(context)
      .where('companyId', '=', company.id)
      .where('reviewState', '<>', -1)
      .execute();
    const followUps: FollowUp[] = [];
    for (const contract of contracts)
      if ((contract.terminatedOn ?? contract.endDate) > date)
        followUps.push(await endWithMoveOut(context, contract, date));
    return followUps;
  },

  async companyMovedBack(context, { company }) {
    const { db } = context;
    const contracts = await allContracts(context).where('companyId', '=', company.id).execute();
    const ids = ['', ...contracts.map(({ id }) => id)];
    const marks = await db
      .selectFrom('movedOutContracts')
      .selectAll()
      .where('contractId', 'in', ids)
      .execute();
    const followUps: FollowUp[] = [];
    for (const contract of contracts) {
      const mark = marks.find(({ contractId }) => contractId === contract.id);
      if (mark && contract.reviewState === -1) followUps.push(resubmit(context, contract));
      if (mark && contract.terminatedOn) followUps.push(await resume(context, contract, mark));
    }
    const forget = () =>
      db.deleteFrom('movedOutContracts').where('contractId', 'in', ids).execute();
    return [...followUps, { apply: forget }];
  },
};
