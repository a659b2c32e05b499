import type { BatchOutcome, ContractTermination } from '@biopark/domain';
import { eachOf } from '../backend/batch.ts';
import type { Context } from '../backend/context.ts';
import { invalidFields, Refusal } from '../backend/refusal.ts';
import { createBills } from '../billing/createBills.ts';
import { deleteBills } from '../billing/deleteBills.ts';
import { decide } from '../reviews/decide.ts';
import { allContracts, contractById, type StoredContract } from './contractQueries.ts';
import { billsOfContract, plannedBills, takenBillNo } from './rentBills.ts';

async function raiseBills(context: Context, contract: StoredContract): Promise<void> {
  const { bills } = await plannedBills(context.db, contract);
  const taken = await takenBillNo(context.db, bills);
  if (taken) throw new Refusal('invalid', `账单编号 ${taken} 已被其他账单使用，请先修改该账单`);
  // Last period first: lists show the newest id on top, and so read in the order of time.
  await createBills(context, [...bills].reverse());
  context.log({
    subject: 'contract',
    subjectId: contract.id,
    action: '生成租金账单',
    note: `共 ${bills.length} 期`,
  });
}

export async function decideContract(
  context: Context,
  id: string,
  state: 1 | -1,
  note: string | undefined,
): Promise<void> {
  const contract = await contractById(context, id);
  const { authorId, contractNo } = contract;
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
  await context.db
    .updateTable('contracts')
    .set({ ...review, version: contract.version + 1 })
    .where('id', '=', id)
    .execute();
  if (state === 1) await raiseBills(context, contract);
}

/** Ends a lease early, and withdraws the later periods' bills on which nothing has been paid. */
export async function terminateContract(
  context: Context,
  { id, terminatedOn, reason }: ContractTermination,
): Promise<void> {
  const { db } = context;
  const contract = await contractById(context, id);
  if (contract.reviewState !== 1) throw new Refusal('conflict', '只有已通过审核的合同才能终止');
  if (contract.terminatedOn)
    throw new Refusal('conflict', `该合同已登记于 ${contract.terminatedOn} 终止`);
  if (terminatedOn >= contract.endDate)
    throw invalidFields({ terminatedOn: `终止日期应早于合同结束日期 ${contract.endDate}` });
  await db
    .updateTable('contracts')
    .set({ terminatedOn, version: contract.version + 1 })
    .where('id', '=', id)
    .execute();
  const later = await billsOfContract(db, contract.contractNo)
    .select(['id', 'paid'])
    .where('periodStart', '>', terminatedOn)
    .execute();
  const { done } = await deleteBills(
    context,
    'rent',
    later.filter(({ paid }) => paid === 0).map((bill) => bill.id),
  );
  const kept = later.length - done.length;
  context.log({
    subject: 'contract',
    subjectId: id,
    note: `${terminatedOn} 终止：${reason}。撤回后续账单 ${done.length} 期${kept > 0 ? `，另有 ${kept} 期因已登记收款而保留` : ''}`,
  });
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
    await context.db.deleteFrom('contracts').where('id', '=', id).execute();
    context.log({ subject: 'contract', subjectId: id, note: `${contractNo} ${tenantName}` });
    return undefined;
  });
}
