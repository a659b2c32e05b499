import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { signedIn } from './testing/browser.ts';
import { serveDemo } from './testing/program.ts';

async function enterLease({ page, dialog, field, fill, press, open, sees }) {
  await open('合同管理');
  await press('新增');
  await fill('企业名称', '生物', dialog);
  await page.getByRole('listbox').getByRole('option', { name: /公司$/ }).first().click();
  for (const [label, text] of Object.entries({
    合同编号: 'ZL-31',
    开始日期: '2099-01-31',
    结束日期: '2099-04-29',
    合同金额: '90000',
    房间号: 'Z9-0101',
  }))
    await fill(label, text, dialog);
  await field('付款周期', dialog).selectOption('月付');
  await press('确定', dialog);
  await sees('添加成功');
}

test('a clerk turns a lease into bills and notices', async () => {
  const { url } = await serveDemo();
  const clerk = await signedIn(url, 'finance');
  const { page, dialog, row, field, press, open, sees, confirm, download } = clerk;

  await enterLease(clerk);
  await press('通过', row('ZL-31'));
  await sees('尚未设置收款账户', page.getByRole('alertdialog'));
  await confirm();
  await press('账单', row('ZL-31'));
  await sees('2099.02.28-2099.03.30');
  await sees('共 3 条');
  await press('返回');
  await page.waitForURL(/contractManage/);

  await open('合同账单');
  await press('修改收款账户', row('ZL-31'));
  await field('收款账户', dialog).selectOption('1001000000000000016');
  await press('确定', dialog);
  await sees('尾号 0016', row('ZL-31'));

  await press('导出通知单', row('ZL-31'));
  await dialog.getByRole('checkbox', { name: '后续' }).check();
  const zip = await download('确定', dialog);
  expect(zip.suggestedFilename()).toMatch(/^缴费通知单_ZL-31_.+\.zip$/);
  expect(readFileSync(await zip.path(), 'latin1').match(/%PDF-/g)).toHaveLength(3);

  await press('明细', row('ZL-31'));
  const notice = await download('通知单', row('ZL-31-003'));
  expect(notice.suggestedFilename()).toMatch(/^缴费通知单_.+公司_ZL-31-003\.pdf$/);
  expect(readFileSync(await notice.path(), 'latin1')).toContain('NotoSansSC');
});
