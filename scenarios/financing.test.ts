import { createApiClient } from '@biopark/api-client';
import { expect, test } from 'vitest';
import { formAt } from '../packages/server/src/areas/financing/loans/testing/applications.ts';
import { signedIn } from './testing/browser.ts';
import { biopark, scratchDirectory, serve } from './testing/program.ts';

/** The finance clerk of the first company. */
const CLERK = '13612000002';
const document = (name) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(name) });
const groupOf = ({ page }, name) => page.getByRole('group', { name, exact: true });
const slotOf = ({ page }, field) => page.locator(`[data-path="${field}"]`);
const choose = (person, name) => person.dialog.getByRole('radio', { name, exact: true }).check();

async function smallPark() {
  const data = scratchDirectory();
  await biopark(['seed', '--companies', '4', '--months', '1', '--data', data]);
  return serve(data);
}

async function clientOf(url, username) {
  const baseUrl = new URL('/bio-loans', url).href;
  const { token } = await createApiClient({ baseUrl, getToken: () => null }).accounts.login({
    username,
    password: 'Demo2026',
  });
  return createApiClient({ baseUrl, getToken: () => token });
}

async function fillAll(person, values) {
  for (const [label, text] of Object.entries(values)) await person.fill(label, text);
}

async function attach(person, slot, name) {
  await person.chooseFile(document(name), slot);
  await person.page.getByRole('button', { name: `查看 ${name}` }).waitFor();
}

test("a draft survives reload, sign-in and its author's leaving, keeps a loss, and is submitted once", async () => {
  const { url } = await smallPark();
  const api = await clientOf(url, 'tenant1');
  const [product] = await api.products.list();
  const before = (await api.loans.list({})).total;

  const clerk = await signedIn(url, CLERK);
  await clerk.page.goto(`loanApply?productIds=${product.id}`);
  await fillAll(clerk, {
    实际控制人姓名: '唐子墨',
    实际控制人电话: '+86 138 0000 0000',
    意向债权融资金额: '４３２。１',
    意向股权融资金额: '0',
  });
  await attach(clerk, slotOf(clerk, 'auditReportFinancialStatementsFiles'), '审计报告.txt');
  await clerk.press('下一步');
  await fillAll(clerk, { 核心专利数量: '0', 研发名称: 'BX-7', 适应症: '哮喘', 技术类型: '小分子' });
  await clerk.press('经营实力');
  for (const amount of await clerk.page.locator('[data-kind="amount"] input').all())
    await amount.fill('0');
  const figure = (person, name) => person.page.getByRole('textbox', { name, exact: true });
  await figure(clerk, '净利润').fill('-350.5');
  await figure(clerk, '预测利润总额').fill('-80');
  await clerk.sees('草稿已保存');
  await clerk.page.reload();
  expect(await figure(clerk, '净利润').inputValue()).toBe('-350.5');
  await clerk.press('基本信息');
  expect(await clerk.field('意向债权融资金额').inputValue()).toBe('432.1');

  const again = await signedIn(url, CLERK);
  await again.open('贷款申请');
  await again.press('继续填写', again.row('432.1'));
  await again.press('团队实力');
  await fillAll(again, {
    姓名: '唐子墨',
    职务: '总经理',
    毕业院校: '四川大学，复旦大学',
    实验室经历: '四年',
    专业背景: '药学',
  });
  await again.field('学历').selectOption('硕士');
  for (const none of ['获奖情况填“无”', '创业经历填“无”']) await again.press(none);
  await again.press('下一步');
  await attach(again, slotOf(again, 'bpFiles'), '商业计划书.txt');
  await again.sees('草稿已保存');

  const [{ createBy: userId }] = (await api.loans.list({})).rows;
  await api.companyUsers.unbind({ userId });
  const boss = await signedIn(url, 'tenant1');
  await boss.open('贷款申请');
  await boss.press('接管', boss.row('432.1'));
  await boss.confirm();
  await boss.press('继续填写', boss.row('432.1'));
  await boss.press('信用记录及银行合作评价');
  await boss.press('研发实力 / 研发项目 1：请输入进展');
  await boss.page.keyboard.insertText('临床前');
  await boss.press('信用记录及银行合作评价');
  await boss.page.getByRole('button', { name: '提交申请' }).dblclick();
  await boss.sees('审核中', boss.row('432.1'));
  await boss.press('详情', boss.row('432.1'));
  await boss.press('经营实力');
  await boss.sees('-350.5', boss.row('净利润'));
  expect((await api.loans.list({})).total).toBe(before + 1);
});

test('a return lists its requests, shows only what changed, and a pass reaches only the chosen banks', async () => {
  const { url } = await smallPark();
  const api = await clientOf(url, 'tenant2');
  const { orderNumber } = await api.loans.detail(
    await api.loans.add(await formAt(new Date(), api, '科创人才贷')),
  );

  const reviewer = await signedIn(url, 'reviewer');
  await reviewer.open('贷款初审');
  await reviewer.fill('企业或订单号', orderNumber);
  await reviewer.press('查询');
  await reviewer.press('审核', reviewer.row(orderNumber));
  await reviewer.press('初审');
  await choose(reviewer, '退回补充');
  await reviewer.fill('第 1 条要求', '请核对员工人数');
  await reviewer.press('添加一条');
  await reviewer.fill('第 2 条要求', '请附社保记录');
  await reviewer.press('确定');
  await reviewer.sees('审核成功');

  const tenant = await signedIn(url, 'tenant2');
  await tenant.page.goto('inbox');
  await tenant.sees('2. 请附社保记录');
  await tenant.open('贷款申请');
  await tenant.press('详情', tenant.row(orderNumber));
  await tenant.sees('请核对员工人数');
  await tenant.press('团队实力');
  await tenant.fill('员工人数', '52');
  await attach(tenant, slotOf(tenant, 'employeeFiles'), '社保记录.txt');
  await tenant.press('信用记录及银行合作评价');
  await tenant.press('提交申请');
  await tenant.sees('初审补充完成', tenant.row(orderNumber));

  await reviewer.page.reload();
  const changes = reviewer.page.getByRole('table', { name: '退回后的修改' });
  await changes.waitFor();
  expect(await changes.locator('tbody tr').allInnerTexts()).toEqual([
    '团队实力 / 员工人数\t46 人\t52 人',
    '团队实力 / 人员证明材料\t--\t社保记录.txt',
  ]);
  await reviewer.press('初审');
  await choose(reviewer, '通过');
  await reviewer.press('确定');
  await reviewer.sees('审核成功');

  for (const [name, seen] of [
    ['bank1', '未审核'],
    ['bank2', '暂无数据'],
  ]) {
    const bank = await signedIn(url, name);
    await bank.page.goto(`loansCheck?keyword=${orderNumber}`);
    await bank.sees(seen, name === 'bank1' ? bank.row(orderNumber) : bank.page);
  }
});

test('one bank offers while the other asks for more; each sees its own decision, the applicant both', async () => {
  const { url } = await smallPark();
  const api = await clientOf(url, 'tenant1');
  const ref = await api.loans.add(await formAt(new Date(), api, '生物医药研发贷'));
  await (await clientOf(url, 'reviewer')).loans.firstCheck({ ...ref, checkState: 1002 });

  const [first, second] = [await signedIn(url, 'bank1'), await signedIn(url, 'bank2')];
  for (const bank of [first, second]) {
    await bank.page.goto(`loansCheck?id=${ref.baseId}`);
    await bank.press('复审');
  }
  await choose(first, '同意授信');
  await fillAll(first, { 授信金额: '300', 年利率: '3.45', 授信期限: '18' });
  await choose(second, '退回补充');
  await second.fill('第 1 条要求', '请提供账户流水');
  for (const bank of [first, second]) {
    await bank.press('确定');
    await bank.sees('审核成功');
  }
  for (const [bank, own, rival] of [
    [first, '3.45', /海岳|流水/],
    [second, '请提供账户流水', /澄江|3\.45/],
  ]) {
    await bank.page.reload();
    await bank.sees(own, bank.dialog);
    expect(await bank.dialog.innerText()).not.toMatch(rival);
  }

  const tenant = await signedIn(url, 'tenant1');
  await tenant.page.goto(`loansList?id=${ref.baseId}`);
  const banks = groupOf(tenant, '各银行审批');
  await banks.waitFor();
  expect(await banks.innerText()).toMatch(/澄江.*通过.*300.*3\.45.*1\.5.*海岳.*补充资料/s);
  await tenant.press('补充资料');
  await tenant.fill('补充说明', '流水见附件');
  await attach(tenant, tenant.dialog, '流水.txt');
  await tenant.press('提交');
  await tenant.sees('补充完成', banks);
  await second.page.reload();
  await second.sees('流水.txt', second.dialog);
});

test('the saved draft is offered and reopens where it was left; a missing one offers a way on', async () => {
  const { url } = await smallPark();
  const tenant = await signedIn(url, 'tenant2');
  await tenant.page.goto('loanApply');
  await tenant.fill('实际控制人姓名', '周岚');
  await tenant.sees('草稿已保存');
  const saved = tenant.page.waitForResponse(/saveDraft/);
  await tenant.press('融资能力');
  await saved;

  await tenant.page.goto('loanApply');
  await tenant.press('继续填写');
  await tenant.sees('已获股权融资');

  await tenant.page.goto('loanApply?id=gone');
  await tenant.sees('这份草稿不存在或已被删除');
  expect(await tenant.page.getByRole('button', { name: '重试' }).count()).toBe(0);
  await tenant.press('填写新的申请');
  await tenant.sees('申请产品');
});
