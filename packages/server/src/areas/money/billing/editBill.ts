import {
  billFamilies,
  byMeterField,
  dateDoubts,
  fromFen,
  isSettledBillState,
  parkDate,
  parsePeriod,
  toFen,
  type Bill,
  type BillDraft,
  type BillEdit,
  type BillFamily,
  type Company,
  type Period,
} from '@biopark/domain/internal';
import { companyFor } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import {
  checkVersion,
  found,
  invalidFields,
  Refusal,
  rowById,
} from '../../../platform/backend/refusal.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { checkRegion } from '../../../platform/directory/regions.ts';
import { roomReader } from '../../../platform/directory/roomNames.ts';
import { refuseEditOfAdjusted } from './adjustments.ts';
import { billById, billsMatching, billWithIdentity, seenByCompany } from './billQueries.ts';
import { describeBill, identityLabelOf, identityOf, originalOf } from './billRows.ts';
import { withOwnContract } from './contractOwners.ts';
import { createBills, type BillFacts } from './createBills.ts';
import { hasManualPayment, mendImportedPayment, standingPayments } from './ledger.ts';
import { meteredCost } from './meteredCost.ts';
import { priceBook } from './priceBook.ts';
import { partsOfReceipt, recordReceipt } from './receipts.ts';
import { reverseReceipt } from './reverseReceipt.ts';
import { revised, saveRevision } from './reviseBill.ts';
import { showBill } from './showBills.ts';
import { similarBills } from './similarBills.ts';
import type { BillRow } from './tables.ts';

function periodOf(family: BillFamily, { period, useTime }: BillDraft): Period {
  if (family === 'meetingRoom' && useTime)
    return { start: useTime.slice(0, 10), end: useTime.slice(0, 10) };
  const { value, problem } = parsePeriod(period ?? '');
  if (!value) throw invalidFields({ period: `账期${problem}` });
  return value;
}

/** Gives a water or electricity bill that comes without a cost the one that its readings make. */
async function withCost({ db }: Context, family: BillFamily, draft: BillDraft, company: Company) {
  if (draft.cost || !billFamilies[family].usageUnit) return draft;
  const price = (await priceBook(db)).forUsage(family, company.id, periodOf(family, draft));
  const { value, problem } = meteredCost(draft, price);
  if (problem) throw invalidFields({ cost: problem });
  return { ...draft, ...value };
}

/** Takes the family's own fields from a draft. */
function factsOf(
  family: BillFamily,
  draft: BillDraft,
  company: Company,
  storedCost?: number,
): BillFacts {
  const { itemKey, usageUnit, hasRegion } = billFamilies[family];
  const { region, usage, useTime, extraService, billNo, contractNo, billTypeName } = draft;
  const { start, end } = periodOf(family, draft);
  // A whole rent bill that is sent back holds its amount under both names, perhaps changed under one.
  const amounts = [draft.cost, family === 'rent' ? draft.theoryAmount : undefined].flatMap(
    (amount) => (amount ? toFen(amount) : []),
  );
  return {
    companyId: company.id,
    companyName: company.name,
    item: draft[itemKey] ?? '',
    periodStart: start,
    periodEnd: end,
    cost: amounts.find((amount) => amount !== storedCost) ?? storedCost ?? 0,
    payDate: draft.payDate,
    ...(hasRegion && { region }),
    ...(usageUnit && { usage, ...byMeterField((field) => draft[field]) }),
    ...(family === 'meetingRoom' && { useTime, extraService }),
    ...(family === 'rent' && {
      billNo: billNo ?? undefined,
      contractNo,
      billTypeName,
      billType: draft.billType,
    }),
  };
}

async function refuseTwin(
  { db }: Context,
  bill: Pick<BillRow, 'family' | 'identityKey'>,
  ownId?: string,
) {
  const twin = await billWithIdentity(db, bill);
  if (twin && twin.id !== ownId)
    throw new Refusal('conflict', `已有账单的${identityLabelOf(bill.family)}与之相同`);
}

/** Refuses what is likely a slip until the clerk has confirmed it. An edit is asked only of what it changes. */
async function refuseDoubtful({ db, now }: Context, bill: BillRow, stored?: BillRow) {
  const differs = (...keys: (keyof BillRow)[]) => keys.some((key) => bill[key] !== stored?.[key]);
  const doubts = differs('periodStart', 'periodEnd', 'payDate')
    ? dateDoubts(bill, parkDate(now)).map(({ message }) => message)
    : [];
  if (
    differs(
      'identityKey',
      'companyId',
      'item',
      'periodStart',
      'periodEnd',
      'contractNo',
      'billType',
    )
  ) {
    const [similar] = await similarBills(db, bill.family, [bill], { ownId: bill.id });
    if (similar) doubts.unshift(`与已有账单${similar.message}，可能重复计费`);
  }
  if (doubts.length > 0) throw invalidFields({ confirmed: doubts.join('；') });
}

async function payRemainder(
  context: Context,
  { id, cost, paid }: BillRow,
  confirmed?: boolean,
): Promise<void> {
  if (paid >= cost) return;
  await recordReceipt(context, {
    kind: 'payment',
    paidOn: parkDate(context.now),
    method: '其他',
    note: '在账单中标记为已支付',
    confirmed,
    lines: [{ billId: id, amount: fromFen(cost - paid) }],
  });
}

/** Refunds go first, so that the balance never falls below nothing. */
async function reverseLedger(context: Context, billId: string): Promise<void> {
  const { db } = context;
  const payments = await standingPayments(db)
    .selectAll()
    .where('billId', '=', billId)
    .orderBy('amount')
    .execute();
  for (const { id, receiptId } of payments) {
    if (receiptId && (await partsOfReceipt(db, receiptId)) > 1)
      throw invalidFields({ state: '这张账单的收款还涉及其他账单或预收款，请在账单明细中冲销' });
    await reverseReceipt(context, { id: receiptId ?? id, reason: '在账单中改为未支付' });
  }
}

export async function addBill(
  context: Context,
  family: BillFamily,
  draft: BillDraft,
): Promise<Bill> {
  const company = await companyFor(context, draft.companyId, { afterMoveOut: true });
  const entered = factsOf(family, await withCost(context, family, draft, company), company);
  const facts = await withOwnContract(context.db, { ...entered, family });
  await checkRegion(context.db, facts.region);
  await refuseTwin(context, { family, identityKey: identityOf(facts) });
  const region =
    facts.region ?? (await roomReader(context.db))(facts.item, facts.companyId)?.region;
  const bill = found((await createBills(context, [{ ...facts, region }]))[0], '账单');
  context.log({ subject: 'bill', subjectId: bill.id, note: describeBill(bill) });
  if (isSettledBillState(draft.state)) await payRemainder(context, bill, draft.confirmed);
  return showBill(context, bill.id);
}

/** `addBill` for what a person has typed. */
export async function enterBill(
  context: Context,
  family: BillFamily,
  draft: BillDraft,
): Promise<Bill> {
  const bill = await addBill(context, family, draft);
  if (!draft.confirmed) await refuseDoubtful(context, await billById(context.db, bill.id));
  return bill;
}

export async function editBill(
  context: Context,
  family: BillFamily,
  edit: BillEdit,
): Promise<Bill> {
  const stored = await rowById(billsMatching(context, family, {}).selectAll(), edit.id, '账单');
  checkVersion('该账单', stored.version, edit.version);

  const company = await companyFor(context, edit.companyId ?? stored.companyId, {
    afterMoveOut: true,
  });
  const facts = factsOf(
    family,
    await withCost(context, family, edit, company),
    company,
    originalOf(stored),
  );
  await checkRegion(context.db, facts.region, stored.region);
  const moves = company.id !== stored.companyId;
  if (seenByCompany(stored) && !edit.reason && (moves || facts.cost !== originalOf(stored)))
    throw invalidFields({
      reason: `账单${stored.pushedAt ? '已推送给企业' : '已有收款，企业可以看到'}，请输入更正原因`,
    });

  if (moves || facts.cost !== originalOf(stored))
    await refuseEditOfAdjusted(context.db, stored, { moves, original: facts.cost });

  // Receipts are touched only when the state is switched, never by a change of other fields.
  const [wasSettled, settles] = [stored.paid >= stored.cost, isSettledBillState(edit.state)];
  const reopens = wasSettled && !settles;
  if (reopens) await reverseLedger(context, stored.id);
  if (moves && (await countOf(standingPayments(context.db).where('billId', '=', stored.id))) > 0)
    throw invalidFields({ company: '已有收款的账单不能更换企业，请先冲销收款' });

  const before = reopens ? await billById(context.db, stored.id) : stored;
  const follows =
    before.paid > 0 &&
    before.paid === before.cost &&
    before.adjusted === 0 &&
    (edit.paymentFollows ?? facts.cost < before.cost) &&
    !(await hasManualPayment(context.db, stored.id));
  if (follows) await mendImportedPayment(context, { billId: stored.id, amount: facts.cost });

  const current = follows ? await billById(context.db, stored.id) : before;
  const row = await withOwnContract(context.db, revised(current, facts));
  await refuseTwin(context, row, stored.id);
  if (!edit.confirmed) await refuseDoubtful(context, row, stored);
  await saveRevision(context, before, row, { reason: edit.reason });
  if (settles && !wasSettled)
    await payRemainder(context, await billById(context.db, row.id), edit.confirmed);
  return showBill(context, stored.id);
}
