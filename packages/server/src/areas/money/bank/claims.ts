import {
  fromFen,
  MAX_BATCH_SIZE,
  type BankClaim,
  type BankClaimOutcome,
  type BankClaimPlan,
  type BatchOutcome,
  type Company,
} from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { found, invalidFields, Refusal, rowById } from '../../../platform/backend/refusal.ts';
import type { Db } from '../../../platform/db/store.ts';
import { yuan } from '../billing/billNotices.ts';
import { nameBill } from '../billing/billRows.ts';
import { bookReceipt } from '../billing/receipts.ts';
import { reverseReceipt } from '../billing/reverseReceipt.ts';
import { allocator, type Allocate } from './allocation.ts';
import { looseReceipts, nameEntered, together } from './enteredMoney.ts';
import { judgeLines, type Judgement } from './judgeLines.ts';
import {
  asSettled,
  nameLine,
  receiptFactsOf,
  reopenLine,
  settleLine,
  tiesOf,
} from './lineStates.ts';
import { rememberAccount } from './payerAccounts.ts';
import type { BankLineRow } from './tables.ts';
import { waitingLines } from './unclaimedLines.ts';

const lineById = (db: Db, id: string) =>
  rowById(db.selectFrom('bankLines').selectAll(), id, '银行流水');

const companyById = (db: Db, id: string): Promise<Company> =>
  rowById(db.selectFrom('companies').select(['id', 'name']), id, '企业');

const alreadySettled = ({ state, settledBy }: BankLineRow) =>
  `这笔流水已由${settledBy}${state === 'booked' ? '入账' : '标为非企业款项'}`;

async function waitingLine(db: Db, id: string): Promise<BankLineRow> {
  const line = await lineById(db, id);
  if (line.state !== 'waiting') throw new Refusal('conflict', alreadySettled(line));
  return line;
}

/** What the company has under the line's reference counts towards it, and only the rest is booked. */
function planOf({ line, named, clues }: Judgement, company: Company, allocate: Allocate) {
  const entered =
    named?.company.id === company.id && named.amount < line.amount ? named : undefined;
  return { entered, ...allocate(company.id, line.amount - (entered?.amount ?? 0), clues) };
}

async function judgeClaim(db: Db, { id, companyId }: BankClaim) {
  const judged = found((await judgeLines(db, [await waitingLine(db, id)]))[0], '银行流水');
  const company = await companyById(db, companyId);
  const plan = planOf(judged, company, await allocator(db, [companyId]));
  return { line: judged.line, company, plan, doubt: judged.doubtFor(companyId) };
}

export async function planClaim({ db }: Context, claim: BankClaim): Promise<BankClaimPlan> {
  const { plan, doubt = null } = await judgeClaim(db, claim);
  return {
    lines: plan.shares.map(({ bill, amount }) => ({
      billId: bill.id,
      label: nameBill(bill),
      amount: fromFen(amount),
    })),
    credit: fromFen(plan.credit),
    entered: fromFen(plan.entered?.amount ?? 0),
    doubt,
  };
}

async function book(
  context: Context,
  line: BankLineRow,
  company: Company,
  { entered, shares, credit }: ReturnType<typeof planOf>,
) {
  const receipt = await bookReceipt(context, receiptFactsOf(line), { company, shares, credit });
  await settleLine(context.db, line.id, asSettled(context, company, 'confirmed', '人工认领'), [
    ...tiesOf(line.id, entered?.receipts ?? [], 0),
    ...tiesOf(line.id, [receipt], 1),
  ]);
  context.log({
    subject: 'bankLine',
    subjectId: line.id,
    note: `${nameLine(line)}：${company.name}，单号 ${receipt.receiptNo}`,
  });
}

/** The payer's other waiting lines, where nothing points elsewhere or suggests that they are booked. */
async function othersOf(db: Db, { accountKey, payerName }: BankLineRow, company: Company) {
  if (!accountKey && !payerName) return [];
  const lines = await waitingLines(db)
    .selectAll()
    .where((eb) =>
      accountKey ? eb('accountKey', '=', accountKey) : eb('payerName', '=', payerName),
    )
    // A clerk has taken those with a note back once already.
    .where('note', 'is', null)
    .orderBy('paidOn')
    .orderBy('id')
    .limit(MAX_BATCH_SIZE)
    .execute();
  return (await judgeLines(db, lines))
    .filter(
      ({ clues, doubtFor }) =>
        !doubtFor(company.id) && clues.every((clue) => clue.company.id === company.id),
    )
    .map(({ line: { id, paidOn, amount, words } }) => ({
      id,
      paidOn,
      amount: fromFen(amount),
      words,
    }));
}

export async function claimLine(context: Context, claim: BankClaim): Promise<BankClaimOutcome> {
  const { line, company, plan, doubt } = await judgeClaim(context.db, claim);
  if (doubt && !claim.confirmed) throw invalidFields({ confirmed: `这笔钱可能已经入账：${doubt}` });
  await book(context, line, company, plan);
  if (claim.remember === false) return { others: [] };
  await rememberAccount(context, line, company.id);
  return { others: await othersOf(context.db, line, company) };
}

export async function claimLines(
  context: Context,
  { ids, companyId }: { ids: string[]; companyId: string },
): Promise<BatchOutcome> {
  const { db } = context;
  const company = await companyById(db, companyId);
  const lines = await db
    .selectFrom('bankLines')
    .selectAll()
    .where('id', 'in', ids)
    .orderBy('paidOn')
    .orderBy('id')
    .execute();
  const allocate = await allocator(db, [companyId]);
  const gone = ids.filter((id) => !lines.some((line) => line.id === id));
  const outcome: BatchOutcome = {
    done: [],
    skipped: gone.map((id) => ({ id, label: '银行流水', reason: '不存在或已被删除' })),
  };
  for (const judged of await judgeLines(db, lines)) {
    const { line } = judged;
    const reason = line.state === 'waiting' ? judged.doubtFor(companyId) : alreadySettled(line);
    if (reason) outcome.skipped.push({ id: line.id, label: nameLine(line), reason });
    else {
      await book(context, line, company, planOf(judged, company, allocate));
      outcome.done.push(line.id);
    }
  }
  return outcome;
}

export async function linkLine(context: Context, { id, ids }: { id: string; ids: string[] }) {
  const { db, log } = context;
  const line = await waitingLine(db, id);
  const receipts = await looseReceipts(db).where('receipts.id', 'in', ids).execute();
  const entered = together(receipts);
  if (!entered || receipts.length < new Set(ids).size)
    throw new Refusal('conflict', '单据已冲销，或已对应另一笔流水');
  if (receipts.some(({ companyId }) => companyId !== entered.company.id))
    throw new Refusal('invalid', '一笔流水只能对应同一家企业的单据');
  if (entered.amount !== line.amount)
    throw new Refusal(
      'invalid',
      `单据金额 ${yuan(entered.amount)}与流水的 ${yuan(line.amount)}不一致`,
    );
  const note = `就是 ${nameEntered(entered)}`;
  await settleLine(
    db,
    id,
    asSettled(context, entered.company, 'confirmed', note),
    tiesOf(id, receipts, 0),
  );
  await rememberAccount(context, line, entered.company.id);
  log({ subject: 'bankLine', subjectId: id, note: `${nameLine(line)}：${note}` });
}

export async function ignoreLine(context: Context, { id, reason }: { id: string; reason: string }) {
  const line = await waitingLine(context.db, id);
  await settleLine(context.db, id, asSettled(context, null, 'confirmed', reason), []);
  context.log({ subject: 'bankLine', subjectId: id, note: `${nameLine(line)}：${reason}` });
}

export async function releaseLine(context: Context, { id }: { id: string }) {
  const { db, author, log } = context;
  const line = await lineById(db, id);
  if (line.state === 'waiting') throw new Refusal('conflict', '这笔流水已在待认领中');
  for (const receiptId of await reopenLine(db, line, `由${author.realname}退回`))
    await reverseReceipt(context, { id: receiptId, reason: '银行流水退回待认领' });
  log({ subject: 'bankLine', subjectId: id, note: nameLine(line) });
}
