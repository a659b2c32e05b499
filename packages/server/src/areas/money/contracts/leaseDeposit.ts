import { briefRooms, parkDate, type CalendarDate } from '@biopark/domain/internal';
import type { Context, WorkContext } from '../../../platform/backend/context.ts';
import type { Db } from '../../../platform/db/store.ts';
import { adjustBill, reverseAdjustment } from '../billing/adjustments.ts';
import { yuan } from '../billing/billNotices.ts';
import { billById } from '../billing/billQueries.ts';
import { originalOf } from '../billing/billRows.ts';
import type { NewBill } from '../billing/createBills.ts';
import { reverseMoves, standingMoves, transfer } from '../billing/credit.ts';
import { deleteBills } from '../billing/deleteBills.ts';
import { recordPayments } from '../billing/ledger.ts';
import { contractById, type StoredContract } from './contractQueries.ts';
import { hasDays } from './renewal.ts';
import { createNumberedBills, everyBillOf, sumOf } from './rentBills.ts';

// All amounts are in fen. What a renewal does to the old lease's deposit has the renewal's id as its batch.

const depositBills = (db: Db, contract: StoredContract) =>
  everyBillOf(db, contract)
    .where('billType', '=', 'deposit')
    .where('deletedAt', 'is', null)
    .execute();

export const depositBill = (
  contract: Pick<
    StoredContract,
    'contractNo' | 'companyId' | 'tenantName' | 'roomNumber' | 'startDate' | 'endDate'
  >,
  cost: number,
): NewBill => ({
  family: 'rent',
  companyId: contract.companyId,
  companyName: contract.tenantName,
  contractNo: contract.contractNo,
  billNo: `${contract.contractNo}-YJ`,
  billType: 'deposit',
  billTypeName: '押金',
  item: briefRooms(contract.roomNumber),
  periodStart: contract.startDate,
  periodEnd: contract.endDate,
  payDate: contract.startDate,
  cost,
});

/** Where a lease's deposit comes from, as far as it has no bill yet. */
async function planDeposit(context: WorkContext, contract: StoredContract) {
  const { db } = context;
  const { renewsId, billFrom, startDate, deposit } = contract;
  const own = await depositBills(db, contract);
  const billed = sumOf(own, originalOf);
  const earlier = renewsId ? await depositBills(db, await contractById(context, renewsId)) : [];
  let rest = Math.max(0, (deposit ?? 0) - billed);
  const shares = earlier.flatMap((bill) => {
    const amount = Math.min(rest, bill.paid);
    rest -= amount;
    return amount > 0 ? { bill, amount } : [];
  });
  const carried = sumOf(shares, ({ amount }) => amount);
  return {
    own,
    billed,
    shares,
    carried,
    rest,
    /** A lease that is entered after the fact had its deposit when it began. */
    restIsHeld: billFrom !== null && billFrom > startDate,
    leftBehind: sumOf(earlier, ({ paid }) => paid) - carried,
    /** The new deposit takes their place, so they are asked for no longer. */
    replaced: deposit ? earlier.filter(({ cost, paid }) => paid < cost) : [],
  };
}

function describe(plan: Awaited<ReturnType<typeof planDeposit>>): string[] {
  const { carried, rest, restIsHeld, leftBehind, replaced } = plan;
  const unpaid = sumOf(replaced, ({ cost, paid }) => cost - paid);
  return [
    carried > 0 && `原合同的押金 ${yuan(carried)}转入本合同`,
    unpaid > 0 && `原合同未缴的押金 ${yuan(unpaid)}不再单独收取`,
    leftBehind > 0 && `原合同另有押金 ${yuan(leftBehind)}不转入，请在其退租结算中处理`,
    rest > 0 &&
      (restIsHeld
        ? `补录合同的押金 ${yuan(rest)}记为已收，不再向企业收取；如未收到，请在押金账单中冲销`
        : `${carried > 0 ? '补收' : '应收'}押金 ${yuan(rest)}`),
  ].flatMap((clause) => clause || []);
}

/** For the reviewer, unless the deposit is simply billed. */
export async function depositWarning(
  context: WorkContext,
  contract: StoredContract,
): Promise<string> {
  const plan = await planDeposit(context, contract);
  const existing = contract.deposit && plan.billed > 0;
  if (!existing && !plan.restIsHeld && !contract.renewsId) return '';
  const clauses = existing ? [`已有押金账单 ${yuan(plan.billed)}，不会重复生成`] : [];
  return [...clauses, ...describe(plan)].join('；');
}

export async function raiseDeposit(context: WorkContext, contract: StoredContract): Promise<void> {
  const { now, log } = context;
  const { id: batchId, contractNo, startDate } = contract;
  const plan = await planDeposit(context, contract);
  const { own, shares, carried, rest } = plan;
  const numbered = (bill: NewBill, suffix: string): NewBill => {
    const billNo = `${contractNo}-${suffix}`;
    const twins = own.filter((other) => other.billNo?.startsWith(billNo)).length;
    return { ...bill, billNo: twins > 0 ? `${billNo}${twins + 1}` : billNo };
  };

  for (const bill of plan.replaced) {
    const reason = `并入续租合同 ${contractNo} 的押金`;
    await adjustBill(context, bill, { amount: bill.paid - bill.cost, reason, batchId });
  }
  if (carried > 0) {
    const bill = { ...depositBill(contract, carried), billTypeName: '押金（续租转入）' };
    const rows = await createNumberedBills(context, [numbered(bill, 'XZYJ')]);
    await transfer(context, 'deposit', shares, { batchId });
    const onto = rows.map((row) => ({ bill: row, amount: carried }));
    await transfer(context, 'applied', onto, { batchId });
    for (const {
      bill: { id },
      amount,
    } of [...shares, ...onto]) {
      const note = `${yuan(amount)}转入续租合同 ${contractNo}`;
      log({ subject: 'bill', subjectId: id, action: '押金结转', note });
    }
  }
  if (rest > 0) {
    const rows = await createNumberedBills(context, [numbered(depositBill(contract, rest), 'YJ')]);
    const paidOn = startDate < parkDate(now) ? startDate : parkDate(now);
    const payments = rows.map(({ id }) => ({ billId: id, amount: rest, paidOn }));
    if (plan.restIsHeld) await recordPayments(context, 'import', payments);
  }
  const note = describe(plan).join('；');
  if (note) log({ subject: 'contract', subjectId: contract.id, action: '登记押金', note });
}

/** What has been refunded or settled since it was carried over stays where it is. */
async function returnDeposit(context: Context, { id, contractNo }: StoredContract): Promise<void> {
  const { db, log } = context;
  const reason = `续租合同 ${contractNo} 在起租前终止`;
  const moves = await standingMoves(db)
    .innerJoin('payments', 'payments.id', 'creditMoves.paymentId')
    .selectAll('creditMoves')
    .select('payments.billId')
    .where('batchId', '=', id)
    .execute();
  const onto = moves.filter(({ kind }) => kind === 'applied');
  for (const { billId, amount } of onto) if ((await billById(db, billId)).paid < -amount) return;

  await reverseMoves(context, moves);
  await deleteBills(
    context,
    'rent',
    onto.map(({ billId }) => billId),
    `${reason}，押金转回原合同`,
  );
  for (const adjustment of await db
    .selectFrom('billAdjustments')
    .selectAll()
    .where('batchId', '=', id)
    .where('reversedAt', 'is', null)
    .execute())
    await reverseAdjustment(context, adjustment, reason);
  const returned = sumOf(onto, ({ amount }) => -amount);
  if (returned > 0)
    log({ subject: 'contract', subjectId: id, action: '押金转回原合同', note: yuan(returned) });
}

/** A renewal that is terminated before it begins hands the deposit back, and takes it again if it is revived. */
export async function followRenewal(
  context: Context,
  before: StoredContract,
  terminatedOn: CalendarDate | null,
): Promise<void> {
  const after = { ...before, terminatedOn };
  if (!before.renewsId || hasDays(before) === hasDays(after)) return;
  await (hasDays(after) ? raiseDeposit(context, after) : returnDeposit(context, after));
}
