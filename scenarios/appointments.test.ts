import { readFileSync } from 'node:fs';
import { addDays, parkDate } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { signedIn } from './testing/browser.ts';
import { serveDemo } from './testing/program.ts';
import * as XLSX from '@e965/xlsx';

async function bookLab({ page, dialog, field, fill, press, sees }, date) {
  await page.goto('Laboratory');
  await press('新增');
  await fill('预约日期', date, dialog);
  await fill('开始时间', '9', dialog);
  await fill('结束时间', '1130', dialog);
  await field('色谱分析', dialog).and(page.getByRole('checkbox')).check();
  await press('确定', dialog);
  await sees('预约已提交');
}

async function approveAndReport({ page, dialog, row, press, sees, confirm, chooseFile }, period) {
  await page.goto('LaboratoryStage');
  await press('通过', row(period));
  await confirm();
  await sees('审批成功');
  await page.getByRole('tab', { name: '已审核' }).click();
  await press('上传报告', row(period));
  await chooseFile(
    { name: '色谱报告（一）.txt', mimeType: 'text/plain', buffer: Buffer.from('合格') },
    dialog,
  );
  await sees('移除', dialog.getByRole('button'));
  await press('确定', dialog);
  await sees('保存成功');
}

test('a company books a laboratory on a phone and gets its report; a complaint gets its reply', async () => {
  const { url } = await serveDemo();
  const tenant = await signedIn(url, 'tenant1', { viewport: { width: 375, height: 740 } });
  const staff = await signedIn(url, 'service');
  const date = addDays(parkDate(new Date()), 30);

  await bookLab(tenant, date);
  await approveAndReport(staff, `${date} 09:00–11:30`);
  await tenant.page.goto('inbox');
  await tenant.sees('实验报告已上传');
  await tenant.page.goto(`Laboratory?checkState=2&appointmentDate=${date}`);
  const report = await tenant.download('下载报告');
  expect([report.suggestedFilename(), readFileSync(await report.path(), 'utf8')]).toEqual([
    '色谱报告（一）.txt',
    '合格',
  ]);

  await tenant.page.goto('suggestionSend');
  await tenant.press('新增');
  await tenant.fill('主题', '空调漏水');
  await tenant.fill('反馈内容', '三楼走廊积水');
  await tenant.press('确定');
  await tenant.sees('提交成功');

  await staff.page.goto('suggestionGet');
  await staff.press('回复', staff.row('空调漏水'));
  await staff.fill('回复内容', '今天下午维修');
  await staff.press('确定');
  await staff.sees('回复成功');
  await staff.row('空调漏水').getByRole('checkbox').check();
  const book = XLSX.read(readFileSync(await (await staff.download('导出')).path()));
  expect(XLSX.utils.sheet_to_json(book.Sheets['建议与投诉'])).toMatchObject([
    { 主题: '空调漏水', 回复内容: '今天下午维修' },
  ]);

  await tenant.page.reload();
  await tenant.sees('今天下午维修');
});
