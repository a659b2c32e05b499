import {
  parkDate,
  type CalendarDate,
  type ContractTermination,
  type TerminationPreview,
  type TerminationQuestion,
  type TerminationWithdrawal,
} from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { checkVersion, invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { insertAll } from '../../../platform/db/queries.ts';
import { revise } from '../../../platform/db/rows.ts';
import { deleteBills, restoreBills } from '../billing/deleteBills.ts';
import { revised, saveRevision } from '../billing/reviseBill.ts';
import { sameCharge } from './billsPreview.ts';
import { contractById, vacancyOf, type StoredContract } from './contractQueries.ts';
import { dropPendingChange } from './leaseChanges.ts';
import { followRenewal } from './leaseDeposit.ts';
import { roomsEverHeld } from './leaseRooms.ts';
import { renewalProblem } from './renewal.ts';
import { billsOfContract, chargeOf, raiseBills } from './rentBills.ts';
import { followLastDay, obstacleToHolding } from './roomHolds.ts';
import { refuseSettled } from './settledLease.ts';
import { tellTenant } from './tellTenant.ts';
import { daysGained, planTermination, previewOf, type TerminationPlan } from './terminationPlan.ts';

function wordsFor({ contract, terminatedOn }: TerminationPlan) {
  if (!terminatedOn)
    return {
      action: '撤销终止',
      title: '合同恢复履行',
      event: `撤销 ${contract.terminatedOn} 的终止`,
    };
  return contract.terminatedOn
    ? {
        action: '更正终止',
        title: '合同终止已更正',
        event: `终止日期由 ${contract.terminatedOn} 更正为 ${terminatedOn}`,
      }
    : { action: '终止合同', title: '合同提前终止', event: `${terminatedOn} 终止` };
}

async function settleBills(context: Context, plan: TerminationPlan, reason: string) {
  const { db, now } = context;
  const { contract, fates } = plan;
  const idsOf = (some: typeof fates) => some.map(({ stored }) => stored.id);
  await restoreBills(
    context,
    'rent',
    idsOf(fates.filter(({ stored, after }) => stored.deletedAt && after)),
  );
  await deleteBills(
    context,
    'rent',
    idsOf(fates.filter(({ stored, after }) => !stored.deletedAt && !after)),
    reason,
  );
  for (const bill of await billsOfContract(db, contract.contractNo)
    .selectAll()
    .orderBy('id')
    .execute()) {
    const after = fates.find(({ stored }) => stored.id === bill.id)?.after;
    if (!after || sameCharge(after, chargeOf(bill))) continue;
    const row = revised(bill, { ...bill, periodEnd: after.end, cost: after.amount });
    await saveRevision(context, bill, row, { reason });
  }

  await db.deleteFrom('terminatedBills').where('contractId', '=', contract.id).execute();
  const records = fates
    .filter(({ whole, after }) => !sameCharge(whole, after))
    .map(({ stored, whole, after }) => ({
      billId: stored.id,
      contractId: contract.id,
      periodEnd: whole.end,
      cost: whole.amount,
      withdrawnAt: after ? null : (stored.deletedAt ?? now.toISOString()),
    }));
  await insertAll(db, 'terminatedBills', records);
  await raiseBills(context, contract, plan.raised);
}

/** Sets, moves or takes away a termination date, with the bills, the history and the message. */
export async function applyTermination(
  context: Context,
  plan: TerminationPlan,
  reason: string,
): Promise<void> {
  const { db, log } = context;
  const { contract, terminatedOn } = plan;
  const { id, contractNo } = contract;
  const { action, title, event } = wordsFor(plan);
  await revise(db, 'contracts', id, { terminatedOn });
  await db.deleteFrom('movedOutContracts').where('contractId', '=', id).execute();
  await followLastDay(context, id, terminatedOn ?? contract.endDate);
  await settleBills(context, plan, `合同 ${contractNo}：${event}`);
  await followRenewal(context, contract, terminatedOn);
  await dropPendingChange(context, id, `合同于 ${terminatedOn} 终止`);
  log({
    subject: 'contract',
    subjectId: id,
    action,
    note: `${event}。${previewOf(plan).summary}。原因：${reason}`,
  });
  await tellTenant(
    context,
    contract,
    title,
    `${event}，租金计至 ${terminatedOn ?? contract.endDate}。`,
  );
}

function checkDate(contract: StoredContract, date: CalendarDate, today: CalendarDate): void {
  const { startDate, endDate, terminatedOn } = contract;
  if (date >= endDate)
    throw invalidFields({ terminatedOn: `终止日期应早于合同结束日期 ${endDate}` });
  const begun = startDate <= today && startDate <= (terminatedOn ?? endDate);
  if (begun && date < startDate)
    throw invalidFields({ terminatedOn: `合同已开始履行，终止日期不能早于开始日期 ${startDate}` });
  const vacancy = terminatedOn && date > terminatedOn && vacancyOf(contract, date);
  if (vacancy) throw invalidFields({ terminatedOn: `${vacancy}，终止日期不能晚于该日` });
}

async function checkedPlan(
  context: Context,
  contract: StoredContract,
  date: CalendarDate | undefined,
) {
  const { db, now } = context;
  if (contract.reviewState !== 1) throw new Refusal('conflict', '只有已通过审核的合同才能终止');
  await refuseSettled(db, contract.id);
  if (date) checkDate(contract, date, parkDate(now));
  const vacancy = !date && vacancyOf(contract, null);
  if (vacancy) throw new Refusal('conflict', `${vacancy}，请先办理迁回，再撤销终止`);
  const rooms = await roomsEverHeld(db, contract.id);
  const days = daysGained(contract, date ?? null);
  const revives = days.start === contract.startDate && days.start <= days.end;
  const obstacle =
    (await obstacleToHolding(context, { ...contract, rooms, days })) ??
    (revives ? (await renewalProblem(context, contract))?.message : undefined);
  if (obstacle)
    throw date
      ? invalidFields({ terminatedOn: obstacle })
      : new Refusal('conflict', `不能撤销终止：${obstacle}`);
  return planTermination(db, contract, date ?? null);
}

export const previewTermination = async (
  context: Context,
  { id, terminatedOn }: TerminationQuestion,
): Promise<TerminationPreview> =>
  previewOf(await checkedPlan(context, await contractById(context, id), terminatedOn));

export async function terminateContract(
  context: Context,
  { id, terminatedOn, reason }: ContractTermination,
): Promise<void> {
  const contract = await contractById(context, id);
  if (contract.terminatedOn)
    throw new Refusal('conflict', `该合同已登记于 ${contract.terminatedOn} 终止`);
  await applyTermination(context, await checkedPlan(context, contract, terminatedOn), reason);
}

/** Moves the termination to another date, or without one withdraws it. */
export async function reviseTermination(
  context: Context,
  { id, version, terminatedOn, reason }: TerminationWithdrawal & TerminationQuestion,
): Promise<void> {
  const contract = await contractById(context, id);
  if (!contract.terminatedOn) throw new Refusal('conflict', '该合同没有登记终止');
  checkVersion('该合同', contract.version, version);
  await applyTermination(context, await checkedPlan(context, contract, terminatedOn), reason);
}
