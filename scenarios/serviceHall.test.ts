import { addDays, parkDate } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { signedIn } from './testing/browser.ts';
import { serveDemo } from './testing/program.ts';

test('a decoration is asked for on a phone, approved, assigned, taken through its steps and completed', async () => {
  const { url } = await serveDemo();
  const today = parkDate(new Date());
  const tenant = await signedIn(url, 'tenant1', { viewport: { width: 375, height: 740 } });
  await tenant.page.goto('serviceHall');
  await tenant.page.getByRole('link', { name: '装修服务：提交需求' }).click();
  await tenant.fill('装修房间', 'B2 301');
  await tenant.fill('开工日期', addDays(today, 3));
  await tenant.fill('完工日期', addDays(today, 20));
  await tenant.fill('服务需求', '加装玻璃隔断');
  await tenant.chooseFile({
    name: '图纸说明.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('隔断'),
  });
  await tenant.page.getByRole('button', { name: '查看 图纸说明.txt' }).waitFor();
  expect(await tenant.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await tenant.press('提交');
  await tenant.sees('待受理', tenant.dialog);

  const clerk = await signedIn(url, 'service');
  await clerk.open('全部需求');
  const row = clerk.row('玻璃隔断');
  await clerk.press('详情', row);
  await clerk.sees('图纸说明.txt', clerk.dialog);
  await clerk.press('通过', clerk.dialog);
  await clerk.confirm();
  await clerk.press('指派', row);
  await clerk.field('经办人', clerk.dialog).selectOption('周明远');
  await clerk.press('确定');
  for (const done of [0, 1, 2]) {
    await clerk.sees(`周明远 · ${done}/3`, row);
    await clerk.press('推进', row);
    await clerk.press('确定');
  }
  await clerk.sees('周明远 · 3/3', row);
  await clerk.press('办结', row);
  await clerk.fill('办理结果', '验收合格');
  await clerk.press('确定');
  await clerk.sees('办结成功');

  await tenant.page.reload();
  for (const text of ['周明远', '完成环节：竣工验收', '验收合格'])
    await tenant.sees(text, tenant.dialog);
});
