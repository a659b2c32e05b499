import { addDays, startOfMonth } from '@biopark/domain/internal';
import { looseReceipts } from '../../areas/money/bank/enteredMoney.ts';
import { asSettled, asWaiting, tiesOf } from '../../areas/money/bank/lineStates.ts';
import { rememberAccount } from '../../areas/money/bank/payerAccounts.ts';
import type { BankLineRow, LineFacts } from '../../areas/money/bank/tables.ts';
import { newId } from '../../platform/db/ids.ts';
import { insertAll } from '../../platform/db/queries.ts';
import type { DemoPark } from '../demoPark.ts';

const BOOKED = 5;

/** This month's statement. Its booked lines are receipts that the demo already has, so no figure changes. */
export async function seedBankLines({
  db,
  now,
  today,
  months,
  random,
  companies,
  users,
}: DemoPark) {
  if (months === 0) return;
  const context = { db, now, author: { id: null, realname: users.get('finance')?.realname ?? '' } };
  const daysAgo = (days: number) => [addDays(today, -days), startOfMonth(today)].sort()[1] ?? today;
  const lines: BankLineRow[] = [];
  function add(
    facts: Pick<LineFacts, 'paidOn' | 'amount' | 'payerName' | 'words'> & Partial<LineFacts>,
    standing = asWaiting(null),
  ) {
    const { reference = `88${random.digits(14)}`, payerAccount = `51${random.digits(16)}` } = facts;
    const keys = { reference, referenceKey: reference, payerAccount, accountKey: payerAccount };
    const line = { id: newId(now), importId: null, balance: null, ...facts, ...keys, ...standing };
    lines.push(line);
    return line;
  }

  const receipts = await looseReceipts(db)
    .where('reference', 'is not', null)
    .limit(BOOKED)
    .execute();
  const ties: ReturnType<typeof tiesOf> = [];
  for (const [index, { id, companyId, name, paidOn, amount, reference }] of receipts.entries()) {
    const company = { id: companyId, name };
    const claimed = index === 0;
    const line = add(
      { paidOn, amount, reference, payerName: claimed ? '顾清远' : name, words: '电费' },
      claimed
        ? asSettled(context, company, 'confirmed', '人工认领')
        : asSettled(context, company, 'matched', '户名是企业名称'),
    );
    ties.push(...tiesOf(line.id, [{ id }], 1));
    if (claimed) await rememberAccount(context, line, companyId);
  }

  add(
    {
      paidOn: daysAgo(4),
      amount: 1_500_000,
      payerName: '成都高新区财政国库支付中心',
      words: '孵化载体补贴',
    },
    asSettled(context, null, 'confirmed', '财政补贴'),
  );
  const [, , third = '', fourth = ''] = companies.map(({ name }) => name);
  const person = { payerName: '闻书瑶', payerAccount: '6214830280417765' };
  add({ paidOn: daysAgo(3), amount: 128_000, ...person, words: `代${fourth}付水电费` });
  add({ paidOn: daysAgo(2), amount: 36_000, ...person, words: '会议室' });
  add({
    paidOn: daysAgo(1),
    amount: 520_000,
    payerName: third.replace('有限公司', ''),
    words: '往来款',
  });
  add({ paidOn: today, amount: 21_637, payerName: null, payerAccount: null, words: '结息' });
  await insertAll(db, 'bankLines', lines);
  await insertAll(db, 'bankLineReceipts', ties);
}
