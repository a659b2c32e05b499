import { addDays, type PaymentMethod } from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import type { ParkEvents, Reactions } from '../../../platform/backend/events.ts';
import { invalidFields } from '../../../platform/backend/refusal.ts';
import { yuan } from '../billing/billNotices.ts';
import type { ReceiptRow } from '../billing/tables.ts';
import { enteredMoney, nameEntered } from './enteredMoney.ts';
import { NEAR_DAYS } from './knownLines.ts';
import { asSettled, nameLine, reopenLine, settleLine, tiesOf } from './lineStates.ts';
import type { BankLineRow } from './tables.ts';
import { numberKey } from '../billing/numberKey.ts';

/** Such money does not reach the park's account from the company. */
const OUTSIDE_THE_BANK: PaymentMethod[] = ['现金', '微信', '支付宝'];

/** A waiting line is settled once its whole amount is entered under its reference. */
async function followReference(context: Context, line: BankLineRow): Promise<void> {
  const entered = (await enteredMoney(context.db, [line])).named(line);
  if (!entered || entered.amount < line.amount) return;
  if (entered.amount > line.amount)
    throw invalidFields({
      reference: `这个流水号在银行流水中是 ${yuan(line.amount)}，登记的合计却是 ${yuan(entered.amount)}，请核对`,
    });
  const note = `流水号与 ${nameEntered(entered)} 相同`;
  const standing = asSettled(context, entered.company, 'matched', note);
  await settleLine(context.db, line.id, standing, tiesOf(line.id, entered.receipts, 0));
  context.log({ subject: 'bankLine', subjectId: line.id, action: '关联银行流水与单据', note });
}

async function refuseTwin({ db }: Context, { companyId, amount, paidOn }: ReceiptRow) {
  const twin = await db
    .selectFrom('bankLines')
    .selectAll()
    .where((eb) => eb.and({ state: 'booked', companyId, amount }))
    .where('paidOn', '>=', addDays(paidOn, -NEAR_DAYS))
    .where('paidOn', '<=', addDays(paidOn, NEAR_DAYS))
    .executeTakeFirst();
  if (twin)
    throw invalidFields({
      confirmed: `这家企业已有一笔同样金额的银行流水入账（${nameLine(twin)}）`,
    });
}

async function followEntry(
  context: Context,
  { receiptId, confirmed }: ParkEvents['receiptEntered'],
) {
  const { db } = context;
  const receipt = await db
    .selectFrom('receipts')
    .selectAll()
    .where('id', '=', receiptId)
    .executeTakeFirstOrThrow();
  const lines = await db
    .selectFrom('bankLines')
    .selectAll()
    .where('referenceKey', '=', numberKey(receipt.reference) ?? '')
    .orderBy('id')
    .execute();
  const open = lines.filter(({ state }) => state !== 'booked');
  const line = open.find(({ amount }) => amount === receipt.amount) ?? open[0];
  if (line) return followReference(context, line);
  if (lines[0])
    throw invalidFields({
      reference: `流水号 ${receipt.reference} 已由银行流水入账（${nameLine(lines[0])}），不必再登记；那一笔有误则先退回待认领`,
    });
  if (!confirmed && !OUTSIDE_THE_BANK.includes(receipt.method)) await refuseTwin(context, receipt);
}

export const bankReactions: Reactions = {
  receiptEntered: async (context, entry) => [{ apply: () => followEntry(context, entry) }],
  /** The money did arrive, so it waits for its right owner. */
  async receiptReversed({ db, log }, { receiptId, reason }) {
    const lines = await db
      .selectFrom('bankLines')
      .innerJoin('bankLineReceipts', 'bankLineReceipts.lineId', 'bankLines.id')
      .selectAll('bankLines')
      .where('receiptId', '=', receiptId)
      .execute();
    return lines.map((line) => ({
      async apply() {
        const note = `单据已冲销：${reason}`;
        await reopenLine(db, line, note);
        log({ subject: 'bankLine', subjectId: line.id, action: '退回待认领', note });
      },
    }));
  },
};
