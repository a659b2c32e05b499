import { expect, test } from 'vitest';
import { signedIn } from './testing/browser.ts';
import { serveDemo } from './testing/program.ts';

test('a new product is compared, asked about, referred to its bank and funded', async () => {
  const { url } = await serveDemo();
  const staff = await signedIn(url, 'reviewer');
  await staff.open('产品与银行');
  await staff.press('新增产品');
  for (const [label, text] of Object.entries({
    产品名称: '临床加速贷',
    产品简介: '面向二期临床',
    最低额度: '200',
    最高额度: '4000',
    最低年利率: '2.95',
    最高年利率: '3.9',
    最长期限: '48',
    申请条件: '已取得临床批件',
  }))
    await staff.fill(label, text, staff.dialog);
  await staff.field('产品分类', staff.dialog).selectOption('信用贷款');
  await staff.field('担保方式').selectOption('信用');
  await staff.dialog.getByRole('checkbox', { name: '海岳银行园区支行' }).check();
  await staff.press('确定');
  await staff.sees('已上架', staff.row('临床加速贷'));

  const tenant = await signedIn(url, 'tenant1');
  await tenant.open('金融超市');
  for (const name of ['临床加速贷', '专利质押贷'])
    await tenant.page.getByRole('article', { name }).getByRole('checkbox').check();
  await tenant.press('对比');
  await tenant.sees(/2\.95–3\.9%\s*起点最低/, tenant.dialog);
  await tenant.press('一并申请');
  await tenant.page.waitForURL(/loanApply\?productIds=[^,]+,[^,]+$/);

  await tenant.page.goBack();
  await tenant.page.getByRole('link', { name: '临床加速贷' }).click();
  await tenant.press('先咨询');
  await tenant.fill('融资金额', '1250.5');
  await tenant.fill('融资期限', '30');
  await tenant.field('资金用途', tenant.dialog).selectOption('临床试验');
  await tenant.press('提交');
  await tenant.sees('待对接', tenant.row('1,250.5'));

  await staff.open('融资对接');
  await staff.press('推荐', staff.row('1,250.5'));
  await staff.sees('额度 200–4,000 万元', staff.dialog);
  await staff.press('确定');
  await staff.sees('海岳银行园区支行', staff.row('1,250.5'));
  await staff.press('登记结果', staff.row('1,250.5'));
  await staff.fill('获得融资', '1100');
  await staff.press('确定');
  await staff.sees('已登记');

  await tenant.page.goto('inbox');
  await tenant.press('查看', tenant.page.getByRole('listitem').filter({ hasText: '1,100 万元' }));
  await tenant.sees('已获融资', tenant.dialog);
  expect(await tenant.dialog.innerText()).toContain('已推荐给海岳银行园区支行的临床加速贷');
});
