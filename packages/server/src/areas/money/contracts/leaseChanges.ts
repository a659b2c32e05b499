import {
  leaseChangeFlow,
  type LeaseChange,
  type LeaseChangeInput,
  type LeaseChangeQuestion,
  type LeaseChangeWithdrawal,
  type TerminationPreview,
} from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import {
  checkVersion,
  invalidFields,
  Refusal,
  rowById,
} from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { insertRow, revise, updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { requireStep, takeStep } from '../../../platform/workflow/takeStep.ts';
import { deleteBills, restoreBills } from '../billing/deleteBills.ts';
import { revised, saveRevision } from '../billing/reviseBill.ts';
import { sameCharge } from './billsPreview.ts';
import {
  planChange,
  planUndoing,
  previewOfChange,
  stageAsked,
  type ChangePlan,
  type NewStage,
} from './changePlan.ts';
import { contractById, type StoredContract } from './contractQueries.ts';
import { linkStages } from './leaseRooms.ts';
import { storedStages } from './leaseStages.ts';
import { chargeOf, raiseBills } from './rentBills.ts';
import { settleAllocations } from './roomHolds.ts';
import { refuseSettled } from './settledLease.ts';
import type { LeaseChangeRow } from './tables.ts';
import { tellTenant } from './tellTenant.ts';

type Step = keyof typeof leaseChangeFlow.steps;

const allChanges = (db: Db) => db.selectFrom('leaseChanges').selectAll().orderBy('id');

const changeById = (db: Db, id: string) => rowById(allChanges(db), id, '变更');

const pendingChangeOf = (db: Db, contractId: string) =>
  allChanges(db)
    .where((eb) => eb.and({ contractId, state: 'pending' }))
    .executeTakeFirst();

const stageOf = (change: LeaseChangeRow): NewStage => ({
  from: change.effectiveOn,
  buildingName: change.buildingName,
  roomNumber: change.roomNumber,
  roomIds: JSON.parse(change.roomIds) as string[],
  areaSize: change.areaSize,
  unitPrice: change.unitPrice,
});

export async function changesOf(db: Db, contractId: string): Promise<LeaseChange[]> {
  const changes = await allChanges(db).where('contractId', '=', contractId).execute();
  return changes.map((change) => {
    const { id, state, reason, note } = change;
    return { ...stageOf(change), id, state, reason, note };
  });
}

/** A change has no history of its own: its steps stand in its contract's. */
const standingOf = ({ contractId: id, state }: LeaseChangeRow) =>
  ({ flow: leaseChangeFlow, subject: 'contract', id, state }) as const;

/** Its author is told of what somebody else did with it. */
async function moveChange(
  context: Context,
  change: LeaseChangeRow,
  step: Step,
  { effects, reason }: { effects?: string; reason?: string },
): Promise<void> {
  const { db, user } = context;
  const { id, contractId, authorId, effectiveOn } = change;
  const { contractNo, tenantName } = await contractById(context, contractId);
  const note = [`自 ${effectiveOn} 起的变更`, effects, reason && `原因：${reason}`]
    .filter(Boolean)
    .join('。');
  await takeStep(context, standingOf(change), step, {
    store: (state) => updateRow(db, 'leaseChanges', id, { state, note: reason ?? null }),
    note,
    message: {
      to: authorId && authorId !== user.id ? [authorId] : [],
      title: `合同变更${leaseChangeFlow.labels[leaseChangeFlow.steps[step].to ?? change.state]}`,
      body: `${contractNo} ${tenantName}：${note}`,
      link: `/contractManage?${new URLSearchParams({ contractNo })}`,
    },
  });
}

/** A termination remembers its bills as they were, so nothing may change them under it. */
async function requireChangeable({ db }: Context, contract: StoredContract): Promise<void> {
  if (contract.reviewState !== 1) throw new Refusal('conflict', '只有已通过审核的合同才能变更');
  await refuseSettled(db, contract.id);
  if (contract.terminatedOn)
    throw new Refusal('conflict', `该合同已登记于 ${contract.terminatedOn} 终止，请先撤销终止`);
  if (await pendingChangeOf(db, contract.id))
    throw new Refusal('conflict', '该合同已有待审核的变更，请先审核或撤回');
}

async function applyPlan(context: Context, plan: ChangePlan, event: string): Promise<void> {
  const { after, fates, stages } = plan;
  const { id, contractNo, buildingName, roomNumber, areaSize, unitPrice, amount } = after;
  const reason = `合同 ${contractNo}：${event}`;
  const terms = { buildingName, roomNumber, areaSize, unitPrice, amount, stages: after.stages };
  await revise(context.db, 'contracts', id, terms);
  await linkStages(context, after, stages);
  await settleAllocations(context);
  for (const { stored, after: charge, item } of fates) {
    if (stored.deletedAt) await restoreBills(context, 'rent', [stored.id]);
    else if (!charge) await deleteBills(context, 'rent', [stored.id], reason);
    else if (item !== stored.item || !sameCharge(charge, chargeOf(stored))) {
      const row = revised(stored, { ...stored, item, cost: charge.amount });
      await saveRevision(context, stored, row, { action: '随合同变更', reason });
    }
  }
  await raiseBills(context, after, plan.raised);
  await tellTenant(context, after, '合同已变更', `${event}。${plan.differences}。`, '/myLeases');
}

async function planAsked(context: Context, contract: StoredContract, asked: LeaseChangeQuestion) {
  await requireChangeable(context, contract);
  const stage = await stageAsked(context, contract, asked);
  const plan = await planChange(context, contract, stage);
  if (plan.obstacle)
    throw invalidFields({ [asked.roomIds?.length ? 'roomIds' : 'roomNumber']: plan.obstacle });
  return { stage, plan };
}

export async function previewChange(
  context: Context,
  question: LeaseChangeQuestion,
): Promise<TerminationPreview> {
  const { plan } = await planAsked(context, await contractById(context, question.id), question);
  return previewOfChange(plan);
}

export async function submitChange(
  context: Context,
  input: LeaseChangeInput,
): Promise<{ id: string }> {
  const { db, now, author, log } = context;
  const { id: contractId, version, reason } = input;
  const contract = await contractById(context, contractId);
  checkVersion('该合同', contract.version, version);
  const { stage, plan } = await planAsked(context, contract, input);
  const { from, roomIds, ...terms } = stage;
  const id = newId(now);
  await insertRow(db, 'leaseChanges', {
    ...terms,
    id,
    contractId,
    state: 'pending',
    effectiveOn: from,
    roomIds: JSON.stringify(roomIds),
    reason,
    authorId: author.id,
    createdAt: now.toISOString(),
  });
  const note = `自 ${from} 起。${plan.differences}。原因：${reason}`;
  log({ subject: 'contract', subjectId: contractId, note });
  return { id };
}

async function planOf(context: Context, change: LeaseChangeRow, step: 'pass' | 'undo') {
  await requireStep(context, standingOf(change), step);
  const contract = await contractById(context, change.contractId);
  await refuseSettled(context.db, contract.id);
  if (step === 'pass') return planChange(context, contract, stageOf(change));
  await requireChangeable(context, contract);
  if (storedStages(contract)?.at(-1)?.from !== change.effectiveOn)
    throw new Refusal('conflict', '请先撤销在它之后的变更');
  return planUndoing(context, contract, change.effectiveOn);
}

export async function changeEffects(context: Context, id: string): Promise<TerminationPreview> {
  const change = await changeById(context.db, id);
  return previewOfChange(
    await planOf(context, change, change.state === 'pending' ? 'pass' : 'undo'),
  );
}

export async function decideChange(
  context: Context,
  id: string,
  state: 1 | -1,
  reason: string | undefined,
): Promise<void> {
  const change = await changeById(context.db, id);
  if (state === -1) return moveChange(context, change, 'reject', { reason });
  const plan = await planOf(context, change, 'pass');
  if (plan.obstacle) throw new Refusal('conflict', `${plan.obstacle}，本变更不能通过审核`);
  await moveChange(context, change, 'pass', { effects: previewOfChange(plan).summary });
  await applyPlan(context, plan, `自 ${change.effectiveOn} 起变更`);
}

export const withdrawChange = async (context: Context, { id, reason }: LeaseChangeWithdrawal) =>
  moveChange(context, await changeById(context.db, id), 'withdraw', { reason });

export async function undoChange(context: Context, { id, reason }: LeaseChangeWithdrawal) {
  const change = await changeById(context.db, id);
  const plan = await planOf(context, change, 'undo');
  if (plan.obstacle) throw new Refusal('conflict', `不能撤销变更：${plan.obstacle}`);
  await moveChange(context, change, 'undo', { effects: previewOfChange(plan).summary, reason });
  await applyPlan(context, plan, `撤销自 ${change.effectiveOn} 起的变更`);
}

/** When its lease is terminated. */
export async function dropPendingChange(context: Context, contractId: string, reason: string) {
  const change = await pendingChangeOf(context.db, contractId);
  if (change) await moveChange(context, change, 'withdraw', { reason });
}
