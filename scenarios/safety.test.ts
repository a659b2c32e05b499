import { readFileSync } from 'node:fs';
import { addDays, parkDate } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { paintPng } from '../packages/server/src/platform/files/paintPng.ts';
import { signedIn } from './testing/browser.ts';
import { serveDemo } from './testing/program.ts';

const phone = { viewport: { width: 375, height: 740 } };
const photo = {
  name: '现场.PNG',
  mimeType: 'image/png',
  buffer: Buffer.from(paintPng(8, 8, () => [200, 40, 40])),
};
const HAZARDS = ['配电箱未上锁', '应急灯不亮', '废液桶没有标签'];
const daysAgo = (days) => addDays(parkDate(new Date()), -days);

async function startInspection(inspector, company) {
  await inspector.press('新增检查');
  await inspector.dialog.getByRole('combobox', { name: '企业名称' }).fill(company);
  await inspector.page.getByRole('option', { name: company }).click();
  await inspector.fill('检查日期', daysAgo(2), inspector.dialog);
}

async function attachPhoto(person, scope) {
  await person.chooseFile(photo, scope);
  await scope.getByRole('button', { name: `移除 ${photo.name}` }).waitFor();
}

test('three hazards are recorded on a phone, two are answered, and the overdue ones are found', async () => {
  const { url } = await serveDemo();
  const inspector = await signedIn(url, 'safety', phone);
  await inspector.page.goto('safetyRecordManage');
  await startInspection(inspector, '犇鑫');
  for (const [index, text] of HAZARDS.entries()) {
    await inspector.press('添加隐患');
    const group = inspector.page.getByRole('group', { name: `隐患 ${index + 1}` });
    await inspector.fill('隐患问题', text, group);
    await inspector.field('隐患类型', group).selectOption('消防安全');
    await inspector.fill('整改期限', daysAgo(1), group);
    await attachPhoto(inspector, group);
  }
  await inspector.press('确定');
  await inspector.sees(HAZARDS[2], inspector.page.getByRole('table'));
  await startInspection(inspector, '沐杉医疗器械');
  await inspector.press('确定');
  await inspector.sees('无问题', inspector.row('沐杉').filter({ hasText: daysAgo(2) }));
  expect(await inspector.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  const tenant = await signedIn(url, 'tenant1', phone);
  await tenant.page.goto('inbox');
  await tenant.press(
    '查看',
    tenant.page.getByRole('listitem').filter({ hasText: '发现 3 项隐患' }),
  );
  for (const text of HAZARDS.slice(0, 2)) {
    await tenant.press('提交整改', tenant.row(text));
    await tenant.fill('整改说明', '已处理');
    await attachPhoto(tenant, tenant.dialog);
    await tenant.press('提交');
    await tenant.row(text).waitFor({ state: 'detached' });
  }

  await inspector.page.setViewportSize({ width: 1280, height: 800 });
  await inspector.open('隐患复查');
  await inspector.press('复查', inspector.row(HAZARDS[0]));
  await expect.poll(() => inspector.dialog.locator('img').count()).toBe(2);
  await inspector.press('通过');
  await inspector.confirm();
  await inspector.press('复查', inspector.row(HAZARDS[1]));
  await inspector.press('退回');
  await inspector.fill('退回原因', '照片里的灯仍然不亮');
  await inspector.press('确定');
  await inspector.row(HAZARDS[1]).waitFor({ state: 'detached' });

  await inspector.page.goto('workbench');
  await inspector.press(/^逾期未整改隐患/);
  await inspector.row('逾期未整改隐患').first().waitFor();
  await inspector.page.goto('safetyRecordManage?stage=overdue');
  await inspector.sees('已退回', inspector.row(HAZARDS[1]));
  await inspector.sees('已逾期 1 天', inspector.row(HAZARDS[2]));
  expect(await inspector.row(HAZARDS[0]).count()).toBe(0);

  await inspector.press('重置');
  await inspector.sees('已整改', inspector.row(HAZARDS[0]));
  const exported = await inspector.download('导出');
  await inspector.press('导入');
  await inspector.chooseFile({
    name: exported.suggestedFilename(),
    mimeType: 'application/octet-stream',
    buffer: readFileSync(await exported.path()),
  });
  await inspector.sees('表格中的记录都已存在');

  await tenant.page.reload();
  await tenant.press('详情', tenant.row(HAZARDS[1]));
  await tenant.sees('整改被退回：照片里的灯仍然不亮');
});
