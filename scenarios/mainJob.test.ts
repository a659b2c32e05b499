import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { signedIn, visitor } from './testing/browser.ts';
import { sample, scratchDirectory, serve } from './testing/program.ts';
import * as XLSX from '@e965/xlsx';

async function manageWaterBills({
  page,
  dialog,
  row,
  fill,
  press,
  open,
  sees,
  confirm,
  chooseFile,
  download,
}) {
  await open('水费账单');
  await press('导入');
  await chooseFile(sample('water/title-merged-total.xlsx'));
  await sees('82,627.93', dialog);
  await press('确认导入');
  await sees('导入成功：新增 8 条');

  await fill('账期结束月份', '2024.03');
  await press('查询');
  await sees('共 8 条');
  await sees('82,627.93', page.getByRole('group', { name: '账单汇总' }));

  await press('编辑', row('A1-0102'));
  await fill('费用', '200');
  await press('确定');
  await sees('82,665.93');
  await press('删除', row('B2-301'));
  await confirm();
  await sees('共 7 条');

  const book = XLSX.read(readFileSync(await (await download('导出')).path()));
  const rows = XLSX.utils.sheet_to_json(book.Sheets['水费账单']);
  expect([rows.length, rows.at(-1)]).toEqual([
    8,
    {
      企业名称: '合计',
      '费用（元）': 82665.03,
      '已收金额（元）': 12690.9,
      '未收金额（元）': 69974.13,
      '待退金额（元）': 0,
      '调整净额（元）': 0,
    },
  ]);
}

async function reviewSettlements({ row, fill, press, open, sees, confirm }) {
  await open('入驻审核');
  await sees('共 13 条');
  const [approved, rejected] = await row('审核中').getByText(/公司$/).allTextContents();
  await press('通过', row(approved));
  await confirm();
  await sees('审批成功');
  await press('驳回', row(rejected));
  await fill('驳回原因', '请补充实验室平面图');
  await press('确定');
  await sees('共 11 条');
  return { approved, rejected };
}

async function changeForcedPassword({ page, dialog, fill, press, sees }) {
  await page.goto('bill/water');
  await fill('新密码', 'Fresh2026');
  await fill('确认密码', 'Fresh2026');
  await press('发送验证码');
  await fill('短信验证码', /\d{6}/.exec(await dialog.getByText('演示短信').textContent())[0]);
  await press('重置密码');
  await sees('共 12 条');
}

test('bills, reviews and a forced password change, all still there after a restart', async () => {
  const data = scratchDirectory();
  const first = await serve(data);
  await manageWaterBills(await signedIn(first.url, 'finance'));
  const { approved, rejected } = await reviewSettlements(await signedIn(first.url, 'service'));
  await changeForcedPassword(await signedIn(first.url, 'newtenant'));
  await first.stop();

  const { url } = await serve(data);
  const admin = await signedIn(url, 'admin');
  await admin.page.goto('bill/water?endM=2024.03');
  await admin.sees('82,665.03');
  await admin.page.goto('SettledStage?auditState=1');
  await admin.sees(approved);
  await admin.page.goto('settledstage?auditState=-1');
  await admin.sees('请补充实验室平面图', admin.row(rejected));
  await (await (await visitor(url)).signIn('newtenant', 'Fresh2026')).sees('待缴费用');
});

test('an empty park starts with a one-time administrator password, under any base', async () => {
  const { url, output } = await serve(scratchDirectory(), {
    flags: [],
    env: { BIOPARK_APP_BASE: '/park/office', BIOPARK_API_BASE: '/api' },
  });
  const password = /一次性密码：(\w+)/.exec(output)[1];
  const { page, fill, press, sees } = await (await visitor(url)).signIn('admin', password);
  await fill('当前密码', password);
  await fill('新密码', 'Fresh2026');
  await fill('确认密码', 'Fresh2026');
  await press('重置密码');
  await sees('没有等您处理的事项');
  expect([new URL(page.url()).pathname, await page.getByText('演示环境').count()]).toEqual([
    '/park/office/workbench',
    0,
  ]);
});
