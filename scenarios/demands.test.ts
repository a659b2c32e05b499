import { readFileSync } from 'node:fs';
import { addDays, parkDate } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { signedIn } from './testing/browser.ts';
import { serveDemo } from './testing/program.ts';
import * as XLSX from '@e965/xlsx';

const phone = { viewport: { width: 375, height: 740 } };

async function rowsOf(download) {
  const book = XLSX.read(readFileSync(await download.path()));
  return XLSX.utils.sheet_to_json(book.Sheets[book.SheetNames[0]]);
}

test('a repair is asked for, approved once, completed, and followed from the inbox', async () => {
  const { url } = await serveDemo();
  const tenant = await signedIn(url, 'tenant1');
  await tenant.page.goto('PropertyServiceNoPermission');
  await tenant.press('新增');
  await tenant.field('服务类型').selectOption('工程有偿维修');
  await tenant.fill('服务需求', '通风橱有异响');
  await tenant.press('提交');
  await tenant.sees('待受理', tenant.row('通风橱'));

  const [first, second] = [await signedIn(url, 'service'), await signedIn(url, 'admin')];
  for (const clerk of [first, second]) {
    await clerk.open('全部需求');
    await clerk.press('通过', clerk.row('通风橱'));
  }
  await first.confirm();
  await first.sees('审批成功');
  await second.confirm();
  await second.sees('已由林晓雯');

  await first.press('办结', first.row('通风橱'));
  await first.fill('办理结果', '已更换风机轴承');
  await first.press('确定');
  await first.sees('办结成功');

  await tenant.page.goto('inbox');
  await tenant.press(
    '查看',
    tenant.page.getByRole('listitem').filter({ hasText: '已更换风机轴承' }),
  );
  await tenant.sees('已更换风机轴承', tenant.dialog);
  await tenant.page.keyboard.press('Escape');
  const rows = await rowsOf(await tenant.download('导出全部'));
  expect(rows[0]).toMatchObject({ 服务类型: '工程有偿维修', 办理状态: '已完成' });
  expect(new Set(rows.map((row) => row.企业名称)).size).toBe(1);
});

test('an activity is written, approved, and filled from a phone', async () => {
  const { url } = await serveDemo();
  const organizer = await signedIn(url, 'tenant1');
  const nextWeek = addDays(parkDate(new Date()), 7);
  await organizer.open('活动发布');
  await organizer.press('发起活动');
  for (const [label, text] of Object.entries({
    活动标题: '层析工艺沙龙',
    活动地点: '三楼路演厅',
    活动日期: nextWeek,
    报名截止日期: nextWeek,
    人数上限: '2',
  }))
    await organizer.fill(label, text, organizer.dialog);
  await organizer.page.getByRole('radio', { name: '需要', exact: true }).check();
  await organizer.page.getByRole('textbox', { name: '活动内容' }).click();
  await organizer.page.keyboard.press('Control+b');
  await organizer.page.keyboard.insertText('请自带电脑');
  await organizer.press('提交审核');
  await organizer.sees('未审核', organizer.row('层析工艺'));

  const admin = await signedIn(url, 'admin');
  await admin.open('活动审核');
  await admin.press('通过', admin.row('层析工艺'));
  await admin.confirm();
  await admin.sees('审批成功');

  const guest = await signedIn(url, 'tenant2', phone);
  await guest.page.goto('activityPropa');
  const card = guest.page.getByRole('article', { name: '层析工艺沙龙' });
  await guest.press('详情', card);
  await guest.sees('请自带电脑', guest.dialog.locator('p strong'));
  await guest.press('报名', guest.dialog);
  await guest.page.getByRole('radio', { name: '女' }).check();
  await guest.fill('身份证号', '11010519491231002X');
  await guest.fill('报名人数', '3');
  await guest.press('确定');
  await guest.sees('名额不足，仅剩2个');
  await guest.fill('报名人数', '2');
  await guest.press('确定');
  await guest.sees('剩余 0 个名额', card);
  expect(await guest.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  await admin.press('报名记录', admin.row('层析工艺'));
  await admin.sees('110***********002X');
  expect(await rowsOf(await admin.download('导出完整身份证号'))).toMatchObject([
    { 联系人: '罗若琳', 身份证号: '11010519491231002X', 报名人数: 2 },
  ]);
});
