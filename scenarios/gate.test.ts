import { readFileSync } from 'node:fs';
import { addDays, parkDate } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { paintLorry } from '../packages/server/src/demo/gate/demoPhoto.ts';
import { signedIn } from './testing/browser.ts';
import { serveDemo } from './testing/program.ts';
import * as XLSX from '@e965/xlsx';

const phone = { viewport: { width: 375, height: 740 } };

test('a delivery is requested, approved, let in and let out once, and its guard is frozen', async () => {
  const { url } = await serveDemo();
  const tenant = await signedIn(url, 'tenant1');
  await tenant.page.goto('vitriolList');
  await tenant.press('申请通行');
  await tenant.fill('收货人姓名', '唐子墨');
  await tenant.fill('收货人电话', '13800000001');
  await tenant.fill('车牌号', '川af88001');
  await tenant.fill('物品1', '硫酸');
  await tenant.page.getByRole('option', { name: /硫酸/ }).click();
  await tenant.fill('数量1', '6');
  await tenant.press('提交');
  await tenant.sees('待审核', tenant.row('川AF88001'));

  const officer = await signedIn(url, 'safety');
  await officer.open('通行审核');
  await officer.press('通过', officer.row('川AF88001'));
  await officer.confirm();
  await officer.sees('审批成功');

  const guard = await signedIn(url, 'guard', phone);
  const card = guard.page.getByRole('listitem').filter({ hasText: '川AF88001' });
  async function photograph(way, direction) {
    await guard.press(`核验${way}`, card);
    const buffer = Buffer.from(paintLorry(direction));
    await guard.chooseFile({ name: `${way}.png`, mimeType: 'image/png', buffer });
    await guard.page.getByRole('button', { name: `移除 ${way}.png` }).waitFor();
  }
  await guard.fill('车牌号或通行证号', 'f88001');
  await guard.press('查找');
  await guard.sees('的查找结果');
  await guard.sees('硫酸（分析纯 500mL/瓶）× 6', card);
  await guard.sees('易制毒', card);
  expect(await card.evaluate((element) => element.getBoundingClientRect().right)).toBeLessThan(375);

  // The server records the entry, but its answer is lost, so the guard taps again.
  await photograph('入园', 'in');
  const loseAnswer = (route) => route.fetch().then(() => route.abort());
  await guard.page.route('**/verifyDesk/verify', loseAnswer, { times: 1 });
  await guard.press('确认入园');
  await guard.dialog.getByRole('alert').waitFor();
  await guard.press('确认入园');
  await guard.sees('已核验入园，请放行');

  await guard.press('返回列表');
  await guard.page.getByRole('tab', { name: /仍在园内/ }).click();
  await photograph('出园', 'out');
  await guard.page.getByRole('button', { name: '确认出园' }).dblclick();
  await guard.sees('已核验出园，请放行');
  await card.waitFor({ state: 'detached' });
  await guard.fill('车牌号或通行证号', '川AF88001');
  await guard.press('查找');
  await guard.sees('由刘大勇核验出园，不能重复使用', card);
  expect(await card.getByRole('button', { name: /^核验/ }).count()).toBe(0);

  await officer.page.goto('GateverificationWht');
  const record = officer.row('13800000001');
  await officer.sees('已核验', record);
  await record.locator('img').nth(1).waitFor();
  expect(await record.locator('img').count()).toBe(2);
  const today = parkDate(new Date());
  await officer.press('导出');
  await officer.fill('开始日期', addDays(today, -1));
  await officer.fill('结束日期', today);
  const book = XLSX.read(readFileSync(await (await officer.download('确定导出')).path()));
  const rows = XLSX.utils.sheet_to_json(book.Sheets[book.SheetNames[0]]);
  expect(rows.filter((row) => row.车牌号 === '川AF88001')).toMatchObject([
    { 出园核验人: '刘大勇' },
  ]);

  await officer.open('核验人员');
  await officer.press('冻结', officer.row('刘大勇'));
  await officer.confirm();
  await officer.sees('切换成功');
  await guard.page.reload();
  await guard.page.waitForURL(/login/);
});
