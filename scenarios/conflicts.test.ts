import { expect, test } from 'vitest';
import { signedIn } from './testing/browser.ts';
import { serveDemo } from './testing/program.ts';

const LOAD_NEWER = '载入最新内容，保留我的修改';

/** Two people with the same page open. */
async function rivals(path, accounts) {
  const { url } = await serveDemo();
  const people = await Promise.all(accounts.map((account) => signedIn(url, account)));
  for (const { page } of people) await page.goto(path);
  return people;
}

test('whoever saves a record second loads the newer one, and both edits are kept', async () => {
  const [first, second] = await rivals('vitriolManage', ['safety', 'admin']);
  for (const person of [first, second]) await person.press('编辑', person.row('盐酸').first());
  await first.fill('规格', '优级纯 250mL/瓶', first.dialog);
  await first.press('确定', first.dialog);
  await first.sees('优级纯 250mL/瓶', first.page.getByRole('table'));

  await second.fill('名称', '浓盐酸Ⅱ型', second.dialog);
  await second.press('确定', second.dialog);
  await second.press(LOAD_NEWER);
  await second.sees('此项已更新为他人修改后的内容');
  await second.press('确定', second.dialog);
  await second.sees('优级纯 250mL/瓶', second.row('浓盐酸Ⅱ型'));
});

test('a payment that a colleague got in before is offered again with what is still owed', async () => {
  const [first, second] = await rivals('bill/water?state=未支付', ['finance', 'admin']);
  for (const { page } of [first, second])
    await page.getByRole('button', { name: '收款', exact: true }).first().click();
  const amountOf = ({ dialog }) => dialog.getByLabel(/金额/);
  const owed = Number(await amountOf(second).inputValue());
  await amountOf(first).fill('1');
  await first.press('确定', first.dialog);
  await first.sees('已登记收款');

  await second.press('确定', second.dialog);
  await second.press(LOAD_NEWER);
  await expect.poll(() => amountOf(second).inputValue()).toBe((owed - 1).toFixed(2));
  await second.press('确定', second.dialog);
  await second.sees('已登记收款');
});

test('a loan draft that is typed in two windows ends with what both typed', async () => {
  const [first, second] = await rivals('loanApply', ['tenant1', 'tenant1']);
  await first.fill('实际控制人姓名', '唐子墨');
  await first.sees('草稿已保存');
  await second.page.goto(first.page.url());
  await second.fill('实际控制人电话', '13800000011');
  await second.sees('草稿已保存');

  await first.fill('意向债权融资金额', '500');
  await first.press(LOAD_NEWER);
  await first.sees('草稿已保存');
  await first.page.reload();
  expect(await first.field('实际控制人电话').inputValue()).toBe('13800000011');
  expect(await first.field('意向债权融资金额').inputValue()).toBe('500');
});
