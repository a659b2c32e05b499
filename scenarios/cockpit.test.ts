import { expect, test } from 'vitest';
import { signedIn } from './testing/browser.ts';
import { serveDemo } from './testing/program.ts';

test('the largest debt leads to its rows, raises an alert under a new rule, and is acknowledged', async () => {
  const { url } = await serveDemo();
  const admin = await signedIn(url, 'admin');
  const { page } = admin;
  async function find(text, hit) {
    await page.getByRole('button', { name: /全局搜索/ }).waitFor();
    await page.keyboard.press('Control+k');
    await admin.fill('关键字', text);
    await admin.dialog.getByRole('link', { name: hit }).first().waitFor();
    await page.keyboard.press('Enter');
  }

  await find('驾驶舱', '驾驶舱');
  const debtor = page.getByRole('list', { name: '欠费最多的企业' }).getByRole('listitem').first();
  const company = await debtor.getByRole('link').innerText();
  const shown = parseFloat(await debtor.locator('b').innerText());
  await debtor.getByRole('link').click();
  const cells = admin.row(company).getByRole('cell', { name: /^[\d,]+\.\d\d/ });
  await cells.first().waitFor();
  const sums = (await cells.allInnerTexts()).map((text) => parseFloat(text.replaceAll(',', '')));
  const amount = sums.find((yuan) => Math.abs(yuan / 10_000 - shown) <= 0.005);
  expect(amount).toBeDefined();

  await page.goto('riskWarningRules');
  await admin.press('添加规则');
  await admin.fill('逾期达到', '1');
  await admin.fill('欠费金额达到', String(amount));
  await admin.dialog.getByText('严重').click();
  await admin.press('确定');
  await admin.sees('添加成功');

  await page.goto('riskWarning?kind=arrears&level=severe');
  await admin.press('确认', admin.row(company));
  await admin.fill('处理说明', '已约谈，月底前付清');
  await admin.press('确定');
  await admin.sees('周明远', admin.row(company));
  await page.goto('riskWarning?kind=arrears&state=acknowledged');
  await admin.sees('月底前付清', admin.row(company));

  await find(company, company);
  await page.waitForURL(/companyManageInformation\?companyId=/);
  await admin.sees(company, page.getByRole('main'));
  expect(await page.getByRole('dialog').count()).toBe(0);
});
