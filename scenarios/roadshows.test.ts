import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { signedIn } from './testing/browser.ts';
import { serveDemo } from './testing/program.ts';

test('a project applies from a phone with its plan, is approved, and joins the line-up', async () => {
  const { url } = await serveDemo();
  const tenant = await signedIn(url, 'tenant1', { viewport: { width: 375, height: 740 } });
  await tenant.page.goto('road-show?title=医疗器械');
  await tenant.press('申请路演');
  await tenant.fill('项目名称', '无创血糖贴片');
  await tenant.field('融资轮次').selectOption('天使轮');
  await tenant.fill('拟融资金额', '1200');
  await tenant.fill('项目简介', '样机已完成验证');
  await tenant.chooseFile({
    name: '贴片BP.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('计划'),
  });
  await tenant.dialog.getByRole('button', { name: /查看/ }).waitFor();
  await tenant.press('提交审核');
  await tenant.sees('本企业已申请');

  const staff = await signedIn(url, 'service');
  await staff.open('路演审核');
  await staff.press('详情', staff.row('无创血糖贴片'));
  await staff.press(/查看/, staff.dialog);
  const plan = await staff.download('下载');
  await staff.page.keyboard.press('Escape');
  expect(readFileSync(await plan.path(), 'utf8')).toBe('计划');
  await staff.press('通过', staff.dialog);
  await staff.confirm();
  await staff.sees('已入选', staff.row('无创血糖贴片'));

  await tenant.page.goto('inbox');
  await tenant.press('查看', tenant.page.getByRole('listitem').filter({ hasText: '无创血糖贴片' }));
  await tenant.sees('审核通过', tenant.dialog);
  await tenant.page.goto('road-show?title=医疗器械');
  await tenant.press('详情');
  await tenant.sees('无创血糖贴片', tenant.dialog);
});
