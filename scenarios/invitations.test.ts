import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { signedIn, visitor } from './testing/browser.ts';
import { serveDemo } from './testing/program.ts';
import * as XLSX from '@e965/xlsx';

test('the links of all pending users come as a sheet and as codes to print, and one signs in on a phone', async () => {
  const { url } = await serveDemo();
  const { page, press, sees, dialog } = await signedIn(url, 'admin');
  await page.goto('SuperAdminStage');
  await press('批量邀请');
  await dialog.getByLabel(/已有邀请的也重新邀请/).check();
  await press('生成链接', dialog);
  await sees('已生成 2 条邀请链接');
  const download = page.waitForEvent('download');
  await press('下载链接表格', dialog);
  const { Sheets } = XLSX.read(readFileSync(await (await download).path()));
  const row = XLSX.utils.sheet_to_json(Sheets['邀请链接']).find(({ 姓名 }) => 姓名 === '顾清和');

  await press('打印二维码', dialog);
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('[data-print-sheet] svg:visible').count()).toBe(2);

  const phone = await visitor(url, { viewport: { width: 375, height: 667 } });
  const requests = [];
  phone.page.on('request', (request) => requests.push(request.url(), request.headers().referer));
  await phone.page.goto(row['邀请链接']);
  await phone.fill('密码', 'Fresh2026');
  await phone.fill('确认密码', 'Fresh2026');
  expect(await phone.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await phone.press('激活并登录');
  await phone.page.waitForURL(/workbench$/);
  expect(requests.join()).not.toContain(row['邀请链接'].split('#')[1]);

  await phone.page.goto(row['邀请链接']);
  await phone.sees('邀请链接已失效');
});
