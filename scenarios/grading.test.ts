import { expect, test } from 'vitest';
import { signedIn } from './testing/browser.ts';
import { serveDemo } from './testing/program.ts';

const PROJECT = '冻干线研发贷款贴息';
const CRITERIA = ['资金用途（40%）', '还款能力（35%）', '成长性（25%）'];

test('an application is returned, supplemented, scored by two experts apart, and graded', async () => {
  const { url } = await serveDemo();
  const tenant = await signedIn(url, 'tenant1');
  await tenant.open('产业申报');
  await tenant.press('填写产业申报');
  await tenant.field('申报类别', tenant.dialog).selectOption('贷款贴息');
  await tenant.fill('项目名称', PROJECT);
  await tenant.fill('申请金额', '36.5');
  await tenant.fill('项目简介', '贷款用于冻干线采购');
  await tenant.press('提交');
  await tenant.sees('待审核', tenant.row(PROJECT));

  const clerk = await signedIn(url, 'service');
  const row = clerk.row(PROJECT);
  await clerk.open('产业申报');
  await clerk.press('退回', row);
  await clerk.fill('需补充的内容', '请提供贷款合同');
  await clerk.press('确定');
  await clerk.sees('待补充', row);

  await tenant.page.reload();
  await tenant.press('补充材料', tenant.row(PROJECT));
  await tenant.fill('补充说明', '合同见附件');
  await tenant.chooseFile({
    name: '贷款合同.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('合同'),
  });
  await tenant.page.getByRole('button', { name: '查看 贷款合同.txt' }).waitFor();
  await tenant.press('提交');
  await tenant.sees('待审核', tenant.row(PROJECT));

  await clerk.press('刷新');
  await clerk.press('通过', row);
  await clerk.confirm();
  await clerk.press('分配专家', row);
  for (const name of ['高文博', '沈知远']) await clerk.page.getByRole('checkbox', { name }).check();
  await clerk.press('确定');
  await clerk.sees('已评 0/2', row);

  for (const [account, marks, total] of [
    ['expert', ['90', '80.1', '85'], '85.285'],
    ['expert2', ['84.5', '85', '85'], '84.80'],
  ]) {
    const expert = await signedIn(url, account);
    await expert.open('项目评分');
    await expert.press('评分', expert.row(PROJECT));
    await expert.sees('贷款合同.txt', expert.dialog);
    expect(await expert.page.locator('body').innerText()).not.toContain('85.285');
    for (const [index, label] of CRITERIA.entries()) await expert.fill(label, marks[index]);
    await expert.press('提交评分');
    await expert.sees(total, expert.row(PROJECT));
  }

  await clerk.press('刷新');
  await clerk.press('确认评定', row);
  await clerk.sees('平均 85.04 分，A 优秀', clerk.dialog);
  await clerk.press('确定');
  await clerk.sees('已评定', row);

  await tenant.page.goto('inbox');
  await tenant.press(
    '查看',
    tenant.page.getByRole('listitem').filter({ hasText: '产业申报已评定' }),
  );
  await tenant.sees('85.04 分，A 优秀', tenant.dialog);
  expect(await tenant.dialog.innerText()).not.toMatch(/高文博|沈知远/);
});
