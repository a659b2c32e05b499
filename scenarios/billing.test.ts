import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as XLSX from '@e965/xlsx';
import { expect, test } from 'vitest';
import { signedIn } from './testing/browser.ts';
import { sample, scratchDirectory, serveDemo } from './testing/program.ts';

const COMPANY = '成都犇鑫生物科技有限公司';

/** An engineer's .xls: a title, 200 rooms from 100.01 yuan up by a fen, and a total of 20,201.00. */
function electricitySheet() {
  const companies = JSON.parse(readFileSync(sample('companies.json'), 'utf8'));
  const rows = Array.from({ length: 200 }, (_, index) => [
    companies[index % companies.length],
    `E-${index + 1}`,
    '2024年3月1日-31日',
    125 + index,
    (10_001 + index) / 100,
  ]);
  const book = XLSX.utils.book_new();
  const header = ['单位名称', '房号', '计费周期', '用电量（kWh）', '电费（元）'];
  XLSX.utils.book_append_sheet(
    book,
    XLSX.utils.aoa_to_sheet([
      ['三月电费明细'],
      header,
      ...rows,
      ['合计', null, null, null, 20_201],
    ]),
  );
  const path = join(scratchDirectory(), '三月电费（A区）.xls');
  writeFileSync(path, XLSX.write(book, { type: 'buffer', bookType: 'biff8' }));
  return path;
}

test("importing 200 rows twice gives 200 bills and the sheet's total", async () => {
  const { url } = await serveDemo();
  const { page, dialog, open, press, sees, chooseFile } = await signedIn(url, 'finance');
  const sheet = electricitySheet();
  await open('电费账单');
  await press('导入');
  await chooseFile(sheet);
  await sees('20,201.00', dialog);
  await press('确认导入');
  await sees('导入成功：新增 200 条');

  await press('导入');
  await chooseFile(sheet);
  await sees('都已存在', dialog);
  await page.goto('bill/wattage?endM=2024.03');
  await sees('共 200 条');
  await sees('20,201.00', page.getByRole('group', { name: '账单汇总' }));
});

async function billRent({ page, dialog, row, fill, press, sees, confirm }) {
  await page.goto('bill/rent?endM=2024.03');
  await press('新增');
  await fill('企业名称', '犇鑫', dialog);
  await page.getByRole('option', { name: COMPANY }).click();
  const entries = {
    载体: '中试车间',
    账期开始: '2024-03-01',
    账期结束: '2024-03-31',
    缴费日期: '2024-03-15',
    应收金额: '30000',
  };
  for (const [label, text] of Object.entries(entries)) await fill(label, text, dialog);
  await press('确定');
  await press('推送', row('未付款'));
  await confirm();
  await sees('推送成功');
}

async function pay({ row, fill, press }, amount) {
  await press('收款', row('中试车间'));
  await fill('收款金额', amount);
  await press('确定');
}

test('rent is part paid, overpaid and refunded, and the tenant sees what the clerk sees', async () => {
  const { url } = await serveDemo();
  const clerk = await signedIn(url, 'finance');
  const tenant = await signedIn(url, 'tenant1', { viewport: { width: 375, height: 740 } });
  const bill = clerk.row('中试车间');
  await billRent(clerk);

  await tenant.page.goto('inbox');
  await tenant.page
    .getByRole('listitem')
    .filter({ hasText: '中试车间' })
    .getByRole('button', { name: '查看' })
    .click();
  await tenant.sees('中试车间', tenant.dialog);
  const link = tenant.page.url();
  const balanceOf = ({ dialog }) => dialog.getByRole('group', { name: '账单金额' }).textContent();
  async function bothSee(state, balance) {
    await clerk.sees(state, bill);
    await clerk.press('明细', bill);
    await tenant.page.goto(link);
    await tenant.sees(state, tenant.dialog);
    expect([await balanceOf(clerk), await balanceOf(tenant)]).toEqual(
      Array(2).fill(`账单金额30,000.00 元${balance}`),
    );
    await clerk.press('返回', clerk.dialog);
  }

  await pay(clerk, '12000');
  await bothSee('部分结清', '已缴12,000.00 元待缴18,000.00 元');
  await pay(clerk, '18500');
  await bothSee('待退款', '已缴30,500.00 元待退500.00 元');
  await clerk.sees('已读', bill);

  await clerk.press('明细', bill);
  await clerk.press('登记退款');
  await clerk.fill('退款原因', '退还多缴的租金');
  await clerk.press('确定');
  await clerk.sees('已结清', clerk.dialog);
  await clerk.press('返回', clerk.dialog);
  await bothSee('已结清', '已缴30,000.00 元待缴0.00 元');

  await tenant.press('返回', tenant.dialog);
  const overflowing = await tenant.page
    .locator('main, main li')
    .evaluateAll(
      (boxes) =>
        boxes.filter(
          (box) => box.scrollWidth > box.clientWidth || box.getBoundingClientRect().right > 375,
        ).length,
    );
  expect(overflowing).toBe(0);
});
