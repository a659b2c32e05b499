import { readFileSync } from 'node:fs';
import { fromFen, groupDigits } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { clientOf, countClicks, visitor } from './testing/browser.ts';
import { areaOf, CLERK, livePark, PASSWORD } from './testing/livePark.ts';
import { companies, PAYEE, range, sheetFile } from './testing/newPark.ts';
import * as XLSX from '@e965/xlsx';

const NOW = new Date('2026-03-31T10:00:00+08:00');
const MONTH = '2026.03';

// The test's own arithmetic, in fen.
const sum = (list, fenOf) => list.reduce((total, ...item) => total + fenOf(...item), 0);
const shown = (fen) => groupDigits(fromFen(fen));
const usageOf = (index) => ({ 水表: 20 + index, 电表: 1500 + 7 * index });
const rentOf = (index) => areaOf(companies[index]) * 6000 * 3;
/** Each of a company's two rooms has both meters. */
const chargesOf = (index) =>
  2 * (usageOf(index).水表 * 450 + usageOf(index).电表 * 83) + areaOf(companies[index]) * 850;
const DEBTOR = 119;
const OLD_DEBT = 57_825;
const dueOf = (index) => chargesOf(index) + rentOf(index) + (index === DEBTOR ? OLD_DEBT : 0);
const OVERPAYERS = [110, 111, 112, 113, 114];
const EXCESS = 3552;
/** Their managers pay from their own accounts, and say nothing. */
const UNMATCHED = [115, 116, 117];
const paidOf = (index) =>
  index > 117 ? 0 : dueOf(index) + (OVERPAYERS.includes(index) ? EXCESS : 0);
const overAll = (fenOf) => sum(range(120), fenOf);

const bookOf = async (download) => XLSX.read(readFileSync(await download.path()));
const rowsOf = (book, name = book.SheetNames[0]) =>
  XLSX.utils.sheet_to_json(book.Sheets[name], { header: 1 });

/** A sheet's last row in fen, by its headers without their unit. */
function totalsOf(book, name) {
  const rows = rowsOf(book, name);
  return Object.fromEntries(
    rows[0].map((label, at) => [label.replace('（元）', ''), Math.round(rows.at(-1)[at] * 100)]),
  );
}

function withReadings([head, ...rows]) {
  const [kind, company, previous, current] = ['类型', '企业名称', '上期读数', '本期读数'].map(
    (label) => head.findIndex((cell) => cell.includes(label)),
  );
  for (const row of rows) {
    const usage = usageOf(companies.findIndex(({ name }) => name === row[company]))[row[kind]];
    [row[previous], row[current]] = [1204.5, 1204.5 + usage];
  }
  return sheetFile('抄表单.xlsx', [head, ...rows]);
}

/** 200 lines as a bank gives them. Fifty companies pay in two parts, one by the notice's number. */
function statementOf(noticeNoOf) {
  const incoming = companies.slice(0, 118).flatMap(({ name, contact }, index) => {
    if (UNMATCHED.includes(index)) return [[paidOf(index), contact, '转账']];
    if (index < 60 || index >= 110) return [[paidOf(index), name, '3月费用']];
    return [
      [1_000_000 + index, `代付单位${index}`, `缴费 ${noticeNoOf(name)}`],
      [paidOf(index) - 1_000_000 - index, name, '余款'],
    ];
  });
  const lines = [
    ...[...incoming, [1234, '', '结息']].map(([fen, payer, words]) => [
      '',
      fromFen(fen),
      payer,
      words,
    ]),
    ...range(31).map((index) => [`${800 + index}.00`, '', '市政供电公司', '支出']),
  ];
  expect(lines).toHaveLength(200);
  return sheetFile('流水.xls', [
    ['账户交易明细'],
    [`账号：${PAYEE.accountNo}`, `户名：${PAYEE.accountName}`],
    ['交易日', '借方金额', '贷方金额', '对方户名', '摘要', '对方账号', '交易流水号'],
    ...lines.map((line, at) => [
      '20260331',
      ...line,
      `\t62220200${10_000_000 + at}`,
      `\tC0331${100_000 + at}`,
    ]),
  ]);
}

async function readMeters({ open, download, press, upload, sees }) {
  await open('月度出账');
  const blank = rowsOf(await bookOf(await download('下载抄表单')));
  await press('导入抄表单');
  await upload(withReadings(blank));
  await press('确认导入');
  await sees('导入成功');
}

async function issue({ dialog, press, sees, download }) {
  const total = shown(overAll(dueOf) - OLD_DEBT);
  await sees(total);
  await press('出账');
  await press('确认出账', dialog);
  await sees(`已出账 720 张，${total} 元，发出缴费通知 120 份`);
  const zip = XLSX.CFB.read(readFileSync(await (await download('下载全部通知单')).path()), {
    type: 'buffer',
  });
  expect(zip.FullPaths.filter((name) => name.endsWith('.pdf'))).toHaveLength(120);
}

async function settleUnmatched({ press, confirm, row }) {
  const lines = [
    ...UNMATCHED.map((index) => [companies[index].contact, `认领给${companies[index].name}`]),
    ['结息', '标为银行利息'],
  ];
  for (const [text, suggestion] of lines) {
    await press(suggestion, row(text));
    await confirm();
    await row(text).waitFor({ state: 'detached' });
  }
  return lines.length;
}

test('a month for 120 companies goes from readings and a statement to its closing, and all figures agree', async () => {
  const [debtor, overpayer] = [companies[DEBTOR], companies[OVERPAYERS[0]]];
  const url = await livePark(NOW, [debtor, overpayer]);
  const api = await clientOf(url, CLERK, PASSWORD);
  const [{ id: debtorId }] = (await api.companyAccounts.list({ companyName: debtor.name })).rows;
  const old = await api.bills.water.add({
    companyId: debtorId,
    roomNum: '旧表',
    period: '2026.01.01-2026.01.31',
    cost: fromFen(OLD_DEBT),
    payDate: '2026-02-15',
    state: '未支付',
  });
  await api.bills.water.push([old.id]);

  const clerk = await visitor(url);
  const phone = await visitor(url, { viewport: { width: 375, height: 667 } });
  for (const { page } of [clerk, phone]) await page.clock.setSystemTime(NOW);
  const clicks = await countClicks(clerk.page);
  await clerk.signIn(CLERK, PASSWORD);
  await readMeters(clerk);
  await issue(clerk);

  const notices = (await api.paymentNotices.list({ month: MONTH, pageSize: 200 })).rows;
  const noticeOf = (name) => notices.find(({ companyName }) => companyName === name);
  expect(companies.map(({ name }) => noticeOf(name).amount)).toEqual(
    range(120).map((index) => fromFen(dueOf(index))),
  );

  await clerk.page.getByRole('link', { name: '导入银行流水' }).click();
  await clerk.press('导入');
  await clerk.upload(statementOf((name) => noticeOf(name).noticeNo));
  await clerk.press('确认导入');
  await clerk.sees('自动入账 165 条，待认领 4 条');
  const before = clicks();
  const unmatched = await settleUnmatched(clerk);
  const claiming = clicks() - before;
  expect(claiming).toBe(2 * unmatched);

  await clerk.open('月结');
  await clerk.page.getByLabel('月份', { exact: true }).selectOption(MONTH);
  await clerk.sees(shown(overAll(paidOf)));
  await clerk.press('结账');
  await clerk.confirm();
  await clerk.sees(`${MONTH} 已结账`);
  const report = await bookOf(await clerk.download('导出报表'));
  console.info(`The month took ${clicks() - claiming} clicks, beside the unmatched lines.`);
  expect(clicks() - claiming).toBeLessThan(60);

  const [due, credit] = [dueOf(118) + dueOf(DEBTOR), OVERPAYERS.length * EXCESS];
  expect(totalsOf(report, '企业往来')).toMatchObject({
    期初余额: OLD_DEBT,
    应收: overAll(chargesOf),
    实收: overAll(paidOf),
    // April's rent is asked for, and partly paid, but is April's.
    期末未收: due - rentOf(118) - rentOf(DEBTOR),
    期末预收: credit + sum(range(118), rentOf),
  });
  expect(totalsOf(report, '欠费账龄').逾期合计).toBe(OLD_DEBT);

  await clerk.open('企业账户');
  await clerk.sees(shown(due));
  expect(
    totalsOf(XLSX.read(await (await api.companyAccounts.export({})).arrayBuffer())),
  ).toMatchObject({
    待缴: due,
    预收款: credit,
  });
  await clerk.open('欠费与收缴');
  await clerk.sees(shown(OLD_DEBT), clerk.row(debtor.name));
  await clerk.page.goto('cockpit');
  await clerk.sees(debtor.name);
  expect(await api.cockpit.collection()).toMatchObject({
    arrears: { overdue: fromFen(OLD_DEBT) },
    total: { outstanding: fromFen(due - rentOf(118) - rentOf(DEBTOR)) },
  });
  expect((await api.arrears.statement({ companyId: debtorId })).closing).toBe(
    fromFen(dueOf(DEBTOR)),
  );

  await phone.signIn(debtor.phone, PASSWORD);
  await phone.page.goto('myBills?view=notices');
  const card = phone.page.getByRole('region', { name: '待缴费用' });
  await phone.sees(shown(dueOf(DEBTOR)), card);
  await card.getByRole('button', { name: /复制账号/ }).waitFor();
  await phone.press(`查看通知单：${noticeOf(debtor.name).noticeNo}`);
  await phone.sees(shown(dueOf(DEBTOR)), phone.dialog);
  expect(await phone.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  const tenant = await clientOf(url, overpayer.phone, PASSWORD);
  expect((await tenant.myMoney.overview()).balance).toMatchObject({ due: '0.00', credit: '35.52' });
}, 240_000);
