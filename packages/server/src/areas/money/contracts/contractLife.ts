import type { BatchOutcome, MissingBillChoice } from '@biopark/domain/internal';
import { eachOf } from '../../../platform/backend/batch.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { revise } from '../../../platform/db/rows.ts';
import { decide } from '../../../platform/workflow/decide.ts';
import { yuan } from '../billing/billNotices.ts';
import {
  allContracts,
  contractById,
  daysHeld,
  vacancyOf,
  type StoredContract,
} from './contractQueries.ts';
import { raiseDeposit } from './leaseDeposit.ts';
import { linkRooms, roomsToHold } from './leaseRooms.ts';
import { recordRenewal, renewalProblem } from './renewal.ts';
import { billingOf, billsOfContract, raiseBills, sumOf } from './rentBills.ts';
import { obstacleToHolding } from './roomHolds.ts';
import { setSignedCopies } from './signedCopies.ts';

async function takeRooms(context: Context, contract: StoredContract): Promise<void> {
  const rooms = await roomsToHold(context.db, contract);
  const obstacle = await obstacleToHolding(context, {
    ...contract,
    rooms,
    days: daysHeld(contract),
  });
  if (obstacle) throw new Refusal('conflict', `${obstacle}，本合同不能通过审核`);
  await linkRooms(context, contract, rooms);
}

export async function decideContract(
  context: Context,
  id: string,
  state: 1 | -1,
  note: string | undefined,
): Promise<void> {
  const contract = await contractById(context, id);
  const { authorId, contractNo } = contract;
  const vacancy = state === 1 && contract.reviewState === 0 && vacancyOf(contract, null);
  if (vacancy) throw new Refusal('conflict', `${vacancy}，合同不能通过审核`);
  if (state === 1 && contract.reviewState === 0) {
    const problem = await renewalProblem(context, contract);
    if (problem) throw new Refusal('conflict', `${problem.message}，本合同不能通过审核`);
    await takeRooms(context, contract);
  }
  const review = await decide(
    context,
    {
      subject: 'contract',
      record: contract,
      kind: '合同',
      title: `${contractNo} ${contract.tenantName}`,
      tell: authorId && authorId !== context.user.id ? [authorId] : [],
      link: `/contractManage?${new URLSearchParams({ contractNo })}`,
    },
    state,
    note,
  );
  await revise(context.db, 'contracts', id, review);
  if (state !== 1) return;
  const { missing } = await billingOf(context.db, contract);
  await raiseBills(context, contract, missing);
  context.log({
    subject: 'contract',
    subjectId: id,
    action: '生成租金账单',
    note: `共 ${missing.length} 期`,
  });
  await recordRenewal(context, contract);
  await raiseDeposit(context, contract);
}

export async function raiseMissingBills(
  context: Context,
  { id, numbers }: MissingBillChoice,
): Promise<{ count: number }> {
  const contract = await contractById(context, id);
  if (contract.reviewState !== 1) throw new Refusal('conflict', '只有已通过审核的合同才能出账');
  const { missing } = await billingOf(context.db, contract);
  const chosen = missing.filter(({ number }) => numbers?.includes(number) ?? true);
  const last = chosen.at(-1);
  if (!last) throw new Refusal('conflict', '没有需要补出的账单');
  const vacancy = !contract.terminatedOn && vacancyOf(contract, last.end);
  if (vacancy) throw new Refusal('conflict', `${vacancy}，请先终止合同，再补出账单`);
  await raiseBills(context, contract, chosen);
  const total = yuan(sumOf(chosen, ({ amount }) => amount));
  const note = `第 ${chosen.map(({ number }) => number).join('、')} 期，共 ${total}`;
  context.log({ subject: 'contract', subjectId: id, note });
  return { count: chosen.length };
}

async function obstacleToDeleting({ db }: Context, contract: StoredContract) {
  if (contract.reviewState === 1) return '已通过审核的合同不能删除，只能终止';
  const bill = await billsOfContract(db, contract.contractNo).select('id').executeTakeFirst();
  return bill ? '合同下已有租金账单，请先删除账单' : null;
}

export async function deleteContracts(context: Context, ids: string[]): Promise<BatchOutcome> {
  return eachOf(ids, async (id) => {
    const contract = await allContracts(context).where('contracts.id', '=', id).executeTakeFirst();
    if (!contract) return { reason: '合同不存在' };
    const { contractNo, tenantName } = contract;
    const reason = await obstacleToDeleting(context, contract);
    if (reason) return { label: contractNo, reason };
    await linkRooms(context, contract, []);
    await setSignedCopies(context, id, []);
    await context.db.deleteFrom('contracts').where('id', '=', id).execute();
    context.log({ subject: 'contract', subjectId: id, note: `${contractNo} ${tenantName}` });
    return undefined;
  });
}
