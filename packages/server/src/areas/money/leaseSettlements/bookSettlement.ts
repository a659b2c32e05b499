import {
  briefRooms,
  describeSettlement,
  parkDate,
  toFen,
  type LeaseSettlementSheet,
} from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { newId } from '../../../platform/db/ids.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { insertRow } from '../../../platform/db/rows.ts';
import { adjustBill } from '../billing/adjustments.ts';
import { yuan } from '../billing/billNotices.ts';
import { transfer, type Share } from '../billing/credit.ts';
import { markPushed } from '../billing/publishBills.ts';
import { storeReceipt, type ReceiptFacts } from '../billing/receipts.ts';
import type { BillRow } from '../billing/tables.ts';
import type { StoredContract } from '../contracts/contractQueries.ts';
import { createNumberedBills, sumOf } from '../contracts/rentBills.ts';
import { tellTenant } from '../contracts/tellTenant.ts';
import type { OpenItems } from './openItems.ts';
import { endedLeaseOf } from './queries.ts';

export interface SettlementPlan {
  contract: StoredContract;
  items: OpenItems;
  sheet: LeaseSettlementSheet;
  keptReason?: string;
  /** Given if the sheet refunds anything. */
  refund?: Pick<ReceiptFacts, 'paidOn' | 'method' | 'reference'>;
}

/** Settlements are never deleted, so numbers have no gaps. */
async function nextNumber({ db, now }: WorkContext): Promise<string> {
  const today = parkDate(now);
  const earlier = await countOf(db.selectFrom('leaseSettlements').where('settledOn', '=', today));
  return `JS${today.replaceAll('-', '')}${String(earlier + 1).padStart(4, '0')}`;
}

/** The bills of some of a sheet's lines, each with one of its amounts unless that is 0. */
function sharesIn<Line extends { billId: string | null }>(
  bills: readonly BillRow[],
  lines: readonly Line[],
  fenOf: (line: Line) => number,
): Share[] {
  const amounts = new Map(lines.map((line) => [line.billId, fenOf(line)]));
  return bills
    .map((bill) => ({ bill, amount: amounts.get(bill.id) ?? 0 }))
    .filter(({ amount }) => amount > 0);
}

/** What is kept of a deposit is income, and so needs a bill. */
async function raiseKept(
  context: WorkContext,
  { contract, sheet }: SettlementPlan,
  number: string,
) {
  const [today, cost] = [parkDate(context.now), toFen(sheet.kept)];
  if (cost === 0) return [];
  return createNumberedBills(context, [
    {
      family: 'rent',
      companyId: contract.companyId,
      companyName: contract.tenantName,
      contractNo: contract.contractNo,
      billNo: `${number}-KK`,
      billType: 'other',
      billTypeName: '退租扣款',
      item: briefRooms(contract.roomNumber),
      periodStart: today,
      periodEnd: today,
      payDate: today,
      pushedAt: context.now.toISOString(),
      cost,
    },
  ]);
}

/** Straight from the bills, so that a deposit which goes back is in no figure of income. */
async function payBack(context: WorkContext, plan: SettlementPlan, note: string) {
  const { contract, items, sheet, refund } = plan;
  if (!refund) return null;
  const refunded = (fund: (typeof sheet.funds)[number]) => toFen(fund.refunded);
  const shares = sharesIn([...items.deposits, ...items.overpaid], sheet.funds, refunded);
  const receipt = await storeReceipt(
    context,
    { ...refund, kind: 'refund', note },
    {
      company: { id: contract.companyId, name: contract.tenantName },
      shares,
      credit: toFen(sheet.refunded) - sumOf(shares, ({ amount }) => amount),
    },
  );
  const { id, receiptNo, companyName, amount } = receipt;
  const action = '登记退款';
  context.log({
    subject: 'receipt',
    subjectId: id,
    action,
    note: `${receiptNo} ${companyName} ${yuan(amount)}`,
  });
  for (const share of shares)
    context.log({
      subject: 'bill',
      subjectId: share.bill.id,
      action,
      note: `${yuan(share.amount)}，单号 ${receiptNo}，${note}`,
    });
  return receipt;
}

/** Does what a sheet says, with the histories and one message. Gives the settlement's id. */
export async function bookSettlement(context: WorkContext, plan: SettlementPlan): Promise<string> {
  const { db, now, author, log } = context;
  const { contract, items, sheet } = plan;
  const batchId = newId(now);
  const settlementNo = await nextNumber(context);
  const name = `退租结算 ${settlementNo}`;
  const record = (bill: BillRow, action: string, words: string) =>
    log({ subject: 'bill', subjectId: bill.id, action, note: `${name}：${words}` });

  // A bill that the company saw only by its payment must stay in sight once that has left it.
  const unpushed = [...items.debts, ...items.overpaid, ...items.deposits].filter(
    (bill) => !bill.pushedAt && (bill.paid > 0 || bill.billType !== 'deposit'),
  );
  await markPushed(context, unpushed);
  for (const bill of unpushed) record(bill, '推送账单', '随结算单推送');
  for (const bill of items.deposits.filter(({ paid, cost }) => paid < cost)) {
    const reason = `${name}，未缴的押金不再收取`;
    await adjustBill(context, bill, { amount: bill.paid - bill.cost, reason, batchId });
  }
  const receipt = await payBack(context, plan, name);

  const notRefunded = (fund: (typeof sheet.funds)[number]) =>
    toFen(fund.amount) - toFen(fund.refunded);
  for (const [kind, bills] of [
    ['surplus', items.overpaid],
    ['deposit', items.deposits],
  ] as const) {
    const shares = sharesIn(bills, sheet.funds, notRefunded);
    await transfer(context, kind, shares, { batchId });
    for (const { bill, amount } of shares) record(bill, '退租结算', `转出 ${yuan(amount)}`);
  }
  const kept = await raiseKept(context, plan, settlementNo);
  const offsets = sharesIn(items.debts, sheet.debts, ({ offset }) => toFen(offset));
  const paid = [...kept.map((bill) => ({ bill, amount: bill.cost })), ...offsets];
  await transfer(context, 'applied', paid, { batchId });
  const keptReason = kept.length > 0 ? (plan.keptReason ?? null) : null;
  for (const bill of kept) record(bill, '推送账单', `从押金中扣留。原因：${keptReason}`);
  for (const { bill, amount } of offsets) record(bill, '退租结算', `抵扣 ${yuan(amount)}`);

  await insertRow(db, 'leaseSettlements', {
    ...endedLeaseOf(contract),
    id: batchId,
    settlementNo,
    sheet: JSON.stringify(sheet),
    keptReason,
    keptBillId: kept[0]?.id ?? null,
    receiptId: receipt?.id ?? null,
    settledOn: parkDate(now),
    settledBy: author.realname,
  });
  const text = `结算单 ${settlementNo}，${describeSettlement(sheet)}。${keptReason ? `扣留原因：${keptReason}` : ''}`;
  const told = await tellTenant(context, contract, '退租结算已完成', text, '/myLeases');
  log({
    subject: 'contract',
    subjectId: contract.id,
    action: '退租结算',
    note: told ? text : `该企业没有可接收消息的账号，请另行告知：${text}`,
  });
  return batchId;
}
