import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { countClicks, visitor } from './testing/browser.ts';
import { companies, PAYEE, sheets } from './testing/newPark.ts';
import { scratchDirectory, serve } from './testing/program.ts';
import * as XLSX from '@e965/xlsx';

const NAME = '云栖生命科学园';

/** Goes back to the workbench, and on by the guide's link. */
async function follow({ page, open }, link) {
  await open('工作台');
  await page
    .getByRole('region', { name: '开园向导' })
    .getByRole('link', { name: link, exact: true })
    .click();
}

async function importSheet({ dialog, press, sees, upload }, file, count, inPreview = []) {
  await press('导入');
  await upload(file);
  for (const text of inPreview) await sees(text, dialog);
  await press('确认导入');
  await sees(`导入成功：新增 ${count} 条`);
}

async function nameThePark(admin) {
  const { page, dialog, press, fill } = admin;
  await follow(admin, '去设置');
  await press('编辑资料');
  await fill('园区名称', NAME, dialog);
  await press('确定', dialog);
  await expect.poll(() => page.title()).toContain(NAME);
}

async function enterLeases(admin) {
  const { dialog, press, fill, sees, confirm } = admin;
  await follow(admin, '去登记');
  await press('新增');
  await fill('户名', PAYEE.accountName, dialog);
  await fill('开户银行', PAYEE.accountBank, dialog);
  await fill('银行账号', PAYEE.accountNo, dialog);
  await press('确定', dialog);
  await sees('添加成功');

  await follow(admin, '去导入合同');
  await importSheet(admin, sheets.leases, 130);
  await press('选择全部 130 条');
  await sees('已选择 130 项');
  await press('批量通过');
  await confirm();
  await dialog.getByRole('button', { name: '知道了' }).waitFor({ timeout: 90_000 });
  await sees('已通过 130 项', dialog);
  await press('知道了');
}

async function addColleague(admin) {
  const { dialog, press, fill, sees } = admin;
  await follow(admin, '去添加');
  await press('新增用户');
  await fill('用户名称', '何静', dialog);
  await fill('手机号', '13700000001', dialog);
  await dialog.getByText('园区财务', { exact: true }).click();
  await press('确定', dialog);
  await press('生成链接', dialog);
  await sees('#', dialog);
  await press('完成', dialog);
}

async function inviteEverybody(admin) {
  const { dialog, press, sees, download } = admin;
  await follow(admin, '去导入用户');
  await importSheet(admin, sheets.users, 120);
  await press('批量邀请');
  await press('生成链接', dialog);
  await sees('已生成 120 条邀请链接');
  const book = XLSX.read(readFileSync(await (await download('下载链接表格', dialog)).path()));
  await press('完成', dialog);
  return XLSX.utils.sheet_to_json(book.Sheets['邀请链接']);
}

test('an empty park without SMS goes live from its sheets, up to a tenant reading their lease', async () => {
  const { url, output } = await serve(scratchDirectory(), { flags: [] });
  const password = /一次性密码：(\w+)/.exec(output)[1];
  const admin = await visitor(url);
  const phone = await visitor(url, { viewport: { width: 375, height: 667 } });
  const counters = [await countClicks(admin.page), await countClicks(phone.page)];

  await admin.signIn('admin', password);
  await admin.fill('当前密码', password);
  await admin.fill('新密码', 'Fresh2026');
  await admin.fill('确认密码', 'Fresh2026');
  await admin.press('重置密码');
  await admin.sees('已完成 0 / 8 步');

  await nameThePark(admin);
  await follow(admin, '去导入房间');
  await importSheet(admin, sheets.rooms, 400, ['新建 2 个区域：东区、西区', '新建 5 个楼栋']);
  await follow(admin, '去导入企业');
  await importSheet(admin, sheets.companies, 120);
  await enterLeases(admin);
  await addColleague(admin);
  const links = await inviteEverybody(admin);
  await admin.open('工作台');
  await admin.sees('已完成 7 / 8 步');
  await admin.sees('120 位未激活');

  await phone.page.goto(links.find(({ 手机号 }) => 手机号 === companies[40].phone)['邀请链接']);
  await phone.sees(NAME);
  await phone.fill('密码', 'Tenant2026');
  await phone.fill('确认密码', 'Tenant2026');
  await phone.press('激活并登录');
  await phone.page
    .getByRole('list', { name: '常办的事' })
    .getByRole('link', { name: '我的租约' })
    .click();
  await phone.sees('YQ-041');
  expect(await phone.page.getByRole('main').innerText()).toMatch(/2号楼[^]*501[^]*502/);
  expect(await phone.page.getByText(/YQ-\d+/).count()).toBe(1);
  expect(await phone.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  const clicks = counters[0]() + counters[1]();
  console.info(`Going live took ${clicks} clicks.`);
  expect(clicks).toBeLessThan(100);

  await admin.page.goto('setupGuide');
  await admin.sees('已全部完成');
  await admin.open('房态图');
  await admin.page.getByRole('heading', { name: '5号楼' }).waitFor();
  await admin.open('工作台');
  await admin.sees('最新消息');
  expect(await admin.page.getByRole('region', { name: '开园向导' }).count()).toBe(0);
}, 240_000);
