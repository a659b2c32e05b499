import {
  briefRooms,
  leaseRoomName,
  premisesOf,
  type ContractEdit,
  type ContractInput,
} from '@biopark/domain/internal';
import { companyFor } from '../../../platform/backend/companyScope.ts';
import type { Context, WorkContext } from '../../../platform/backend/context.ts';
import { checkVersion, invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { revise } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import type { NamedRoom } from '../../../platform/directory/roomFinder.ts';
import {
  contractById,
  contractKey,
  contractKeyOf,
  daysHeld,
  payeeByNo,
  type StoredContract,
} from './contractQueries.ts';
import { linkRooms, roomsMeant, roomsOfLease, toLeaseRoom } from './leaseRooms.ts';
import { pricingFrom, pricingKept } from './pricingColumns.ts';
import { renewalProblem } from './renewal.ts';
import { everyBillOf } from './rentBills.ts';
import { clashesOf, obstacleToHolding } from './roomHolds.ts';
import { setSignedCopies } from './signedCopies.ts';
import { tellOfPayee, tellTenant } from './tellTenant.ts';

/** What the rent bills were made from. Approval fixes these. */
const TERMS = [
  'contractNo',
  'companyId',
  'startDate',
  'endDate',
  'billFrom',
  'amount',
  'cycleMonths',
  'unitPrice',
  'freeMonths',
  'yearlyRise',
  'deposit',
] as const;

async function checkRenewal(context: Context, contract: Parameters<typeof renewalProblem>[1]) {
  const problem = await renewalProblem(context, contract);
  if (problem) throw invalidFields({ [problem.field]: problem.message });
}

const BY_A_CHANGE = '合同已有变更，房间和面积请通过“变更”调整';

export const AWAITING_REVIEW = {
  reviewState: 0,
  reviewNote: null,
  reviewedBy: null,
  reviewedAt: null,
} as const;

export const newContractColumns = ({ now, author }: Pick<WorkContext, 'now' | 'author'>) => ({
  ...AWAITING_REVIEW,
  id: newId(now),
  version: 1,
  authorId: author.id,
  createdAt: now.toISOString(),
});

export async function chosenPayeeId(db: Db, accountNo: string): Promise<string> {
  const payee = await payeeByNo(db, accountNo);
  if (!payee) throw invalidFields({ accountNo: '收款账户不存在，请重新选择' });
  return payee.id;
}

/** Every change of a contract's payee is logged with both accounts, and the company is told. */
export async function reportPayeeChange(
  context: WorkContext,
  contract: StoredContract,
  accountNo: string | undefined,
): Promise<void> {
  if (contract.accountNo === (accountNo ?? null)) return;
  context.log({
    subject: 'contract',
    subjectId: contract.id,
    action: '修改收款账户',
    note: `${contract.contractNo}：${contract.accountNo ?? '未设置'} → ${accountNo ?? '未设置'}`,
  });
  await tellOfPayee(
    context,
    contract,
    contract.accountNo,
    await payeeByNo(context.db, accountNo ?? ''),
  );
}

/** The bills that name a contract's room follow it, withdrawn ones too. */
async function moveBills(context: Context, contract: StoredContract, room: string): Promise<void> {
  const { db, log } = context;
  const note = `房间号：${contract.roomNumber} → ${room}`;
  log({ subject: 'contract', subjectId: contract.id, action: '更正房间号', note });
  const bills = await everyBillOf(db, contract)
    .where('item', '=', briefRooms(contract.roomNumber))
    .execute();
  for (const { id } of bills) {
    await revise(db, 'bills', id, { item: briefRooms(room) });
    log({ subject: 'bill', subjectId: id, action: '随合同更正', note });
  }
  if (bills.some(({ pushedAt, deletedAt }) => pushedAt && !deletedAt))
    await tellTenant(context, contract, '合同房间号已更正', `${note}。账单金额不变。`);
}

async function columnsFrom(
  context: Context,
  input: ContractInput,
  rooms: NamedRoom[],
  stored?: StoredContract,
) {
  const { db } = context;
  // A caller that words the premises itself is taken at its word, empty fields included.
  const premises = input.roomNumber ? undefined : premisesOf(rooms.map(toLeaseRoom));
  const afterMoveOut = stored?.reviewState === 1;
  const twin = await db
    .selectFrom('contracts')
    .select('id')
    .where(contractKey, '=', contractKeyOf(input.contractNo))
    .where('id', '<>', stored?.id ?? '')
    .executeTakeFirst();
  if (twin) throw invalidFields({ contractNo: '合同编号已存在' });
  const areaSize = input.areaSize ?? premises?.areaSize ?? null;
  return {
    contractNo: input.contractNo,
    companyId: (await companyFor(context, input.companyId, { afterMoveOut })).id,
    startDate: input.startDate,
    endDate: input.endDate,
    signDate: input.signDate ?? null,
    billFrom: input.billFrom ?? null,
    portfolioName: input.portfolioName ?? null,
    buildingName: input.buildingName ?? premises?.buildingName ?? null,
    roomNumber: input.roomNumber || (premises?.roomNumber ?? ''),
    ...(stored?.reviewState === 1
      ? pricingKept(input, areaSize, stored)
      : pricingFrom(input, areaSize)),
    cycleMonths: input.cycleMonths,
    payeeId: input.accountNo ? await chosenPayeeId(db, input.accountNo) : null,
  };
}

/** An approved lease answers only for the rooms that it gains, and yields to none that is pending. */
async function saveRooms(
  context: Context,
  input: ContractInput,
  contract: StoredContract,
  rooms: NamedRoom[],
): Promise<void> {
  const { db, log } = context;
  const before = await roomsOfLease(db, contract.id);
  const gained = rooms.filter(({ id }) => !before.some((room) => room.id === id));
  const approved = contract.reviewState === 1;
  const claim = { ...contract, rooms: approved ? gained : rooms, days: daysHeld(contract) };
  const problem = approved
    ? await obstacleToHolding(context, claim)
    : (await clashesOf(db, claim, [0, 1]))[0];
  if (problem) throw invalidFields({ [input.roomIds?.length ? 'roomIds' : 'roomNumber']: problem });
  if (gained.length === 0 && rooms.length === before.length) return;
  if (contract.stages) throw invalidFields({ roomIds: BY_A_CHANGE });
  await linkRooms(context, contract, rooms);
  const note = [before, rooms]
    .map((some) => some.map(leaseRoomName).join('、') || '无')
    .join(' → ');
  if (approved) log({ subject: 'contract', subjectId: contract.id, action: '调整租赁房间', note });
}

export async function addContract(context: Context, input: ContractInput): Promise<{ id: string }> {
  const rooms = await roomsMeant(context.db, input, undefined);
  const row = {
    ...newContractColumns(context),
    ...(await columnsFrom(context, input, rooms)),
    renewsId: input.renewsId ?? null,
  };
  await checkRenewal(context, row);
  await context.db.insertInto('contracts').values(row).execute();
  context.log({ subject: 'contract', subjectId: row.id, note: row.contractNo });
  await saveRooms(context, input, await contractById(context, row.id), rooms);
  if (input.fileIds) await setSignedCopies(context, row.id, input.fileIds);
  return { id: row.id };
}

/** Editing a rejected contract submits it again. */
export async function editContract(context: Context, edit: ContractEdit): Promise<void> {
  const stored = await contractById(context, edit.id);
  checkVersion('该合同', stored.version, edit.version);
  const rooms = await roomsMeant(context.db, edit, stored);
  const columns = await columnsFrom(context, edit, rooms, stored);
  const approved = stored.reviewState === 1;
  if (approved && TERMS.some((term) => columns[term] !== stored[term]))
    throw new Refusal(
      'invalid',
      '合同已通过审核，不能再修改编号、企业、期限、租金、押金和付款周期',
    );
  if (approved && stored.unitPrice && columns.areaSize !== stored.areaSize)
    throw invalidFields({ areaSize: '租金按面积计算，面积请通过“变更”调整' });
  if (
    stored.stages &&
    (columns.roomNumber !== stored.roomNumber || columns.areaSize !== stored.areaSize)
  )
    throw invalidFields({ roomNumber: BY_A_CHANGE });
  if (!approved) await checkRenewal(context, { ...stored, ...columns });
  await revise(context.db, 'contracts', stored.id, {
    ...columns,
    ...(!approved && AWAITING_REVIEW),
  });
  context.log({
    subject: 'contract',
    subjectId: stored.id,
    action: stored.reviewState === -1 ? '修改后重新提交' : undefined,
    note: columns.contractNo,
  });
  await saveRooms(context, edit, { ...stored, ...columns }, rooms);
  if (edit.fileIds) await setSignedCopies(context, stored.id, edit.fileIds);
  if (columns.roomNumber !== stored.roomNumber)
    await moveBills(context, stored, columns.roomNumber);
  await reportPayeeChange(context, stored, edit.accountNo);
}
