import { expect, test } from 'vitest';
import { workbookFile } from '../packages/server/src/testing/sheets.ts';
import { clientOf, countClicks, signedIn } from './testing/browser.ts';
import { range } from './testing/newPark.ts';
import { serveDemo } from './testing/program.ts';

test('1,080 matching bills are pushed in a few clicks, and a lost answer sends none twice', async () => {
  const { url } = await serveDemo();
  const api = await clientOf(url, 'finance');
  const tenant = await clientOf(url, 'tenant1');
  const { name } = (await tenant.accounts.currentUser()).companyInfo;
  const rows = range(1080).map((n) => [name, `Z9-${n}`, '2023年5月', 100 + n]);
  await api.bills.water.import(workbookFile([[['企业名称', '房间号', '账期', '费用'], ...rows]]), {
    allowSimilar: true,
  });
  const messages = async () => (await tenant.workbench.messages({})).total;
  const before = await messages();

  const { page, press, sees, confirm, dialog } = await signedIn(url, 'finance');
  const clicks = await countClicks(page);
  await page.goto('bill/water?item=Z9-');
  let pushes = 0;
  await page.route('**/bill/water/push', async (route) => {
    if (++pushes !== 3) return route.continue();
    await route.fetch();
    await route.abort();
  });
  await press('选择全部 1080 条');
  await sees('已选择 1080 项');
  await press('批量推送');
  await confirm();
  await sees('已推送 400 项，还有 680 项。已中断', dialog);

  await page.reload();
  await sees('已选择 680 项');
  await press('批量推送');
  await confirm();
  await sees(/^已推送 680 项$/, dialog);
  expect(await messages()).toBe(before + 1080);
  expect(clicks()).toBeLessThan(10);
});

test('130 contracts are approved in a few clicks, and each one left over is named with its cause', async () => {
  const { url } = await serveDemo();
  const api = await clientOf(url, 'finance');
  const companyId = (await (await clientOf(url, 'tenant1')).accounts.currentUser()).companyInfo.id;
  const [{ accountNo }] = await api.payeeAccounts.all();
  const ids = [];
  for (const n of range(131)) {
    const lease = {
      companyId,
      accountNo,
      startDate: '2031-01-01',
      endDate: '2031-12-31',
      contractAmount: '12000',
      cycleMonths: 12,
    };
    ids.push(
      (
        await api.contracts.add({
          ...lease,
          contractNo: `PL-${n}`,
          roomNumber: `Z8-${n === 1 ? 0 : n}`,
        })
      ).id,
    );
  }

  const { page, press, sees, confirm, dialog } = await signedIn(url, 'finance');
  const clicks = await countClicks(page);
  await page.goto('contractManage?contractNo=PL-&auditStatusKey=0');
  await press('选择全部 131 条');
  await sees('已选择 131 项');
  await api.contracts.decide(ids[7], { state: -1, reason: '金额有误' });
  await press('批量通过');
  await confirm();
  await dialog.getByRole('button', { name: '知道了' }).waitFor({ timeout: 90_000 });
  await sees('已通过 129 项，2 项未通过', dialog);
  await sees('有提示：房间 Z8-0', dialog);
  await sees('已处理', dialog.getByRole('row').filter({ hasText: 'PL-7' }));
  await press('仍然通过有提示的 1 项');
  await sees('已通过 1 项', dialog);
  expect((await api.contracts.list({ contractNo: 'PL-', auditStatusKey: '1' })).total).toBe(130);
  expect(clicks()).toBeLessThan(10);
});

test('a sorted, rearranged list is kept as a view for another browser, and prints whole', async () => {
  const { url } = await serveDemo();
  const clerk = await signedIn(url, 'finance');
  const { page, press } = clerk;
  await page.goto('bill/water?state=未支付');
  for (const direction of ['ascending', 'descending']) {
    await press('费用（元）');
    await page.locator(`th[aria-sort=${direction}]`).waitFor();
  }
  expect(page.url()).toContain('sortBy=cost&sortOrder=desc');
  await press('表格设置');
  await press('固定费用（元）');
  await page.keyboard.press('Escape');
  await press('我的视图');
  await clerk.fill('视图名称', '大额欠费');
  await press('保存');
  await clerk.sees('视图已保存');

  const home = await signedIn(url, 'finance');
  await home.page.goto('bill/water');
  await home.press('我的视图');
  await home.press('大额欠费');
  await home.page.locator('th[aria-sort=descending][data-pinned]').waitFor();
  const { total } = await (await clientOf(url, 'finance')).bills.water.list({ state: '未支付' });
  await home.sees(`共 ${total} 条`);

  await home.page.evaluate(() => (window.print = () => undefined));
  await home.page.keyboard.press('Control+p');
  const sheet = home.page.locator('[data-print-sheet]');
  await sheet.waitFor({ state: 'attached' });
  await home.page.emulateMedia({ media: 'print' });
  expect(total).toBeGreaterThan(10);
  expect(await sheet.locator('tbody tr').count()).toBe(total);
  expect(await sheet.innerText()).toMatch(/水费账单[^]*缴费状态：未支付[^]*费用合计/);
  expect(await home.page.getByRole('navigation', { name: '主菜单' }).isVisible()).toBe(false);
});

test('each kind on the workbench opens its record, and a reviewer goes on by keyboard', async () => {
  const { url } = await serveDemo();
  const { page, sees, dialog } = await signedIn(url, 'admin');
  const { counts } = await (await clientOf(url, 'admin')).workbench.waiting({});
  const elsewhere = ['riskAlerts', 'myHazards', 'myUnpaidBills'];
  // These are settled from their row, so the list opens with that row alone.
  const inRow = { unclaimedLines: '未入账的原因与建议', leaseSettlements: '在押押金' };
  for (const queue of Object.keys(counts).filter(
    (name) => counts[name] > 0 && !elsewhere.includes(name),
  )) {
    await page.goto(`workbench?queue=${queue}`);
    await page.getByRole('table', { name: '待办事项' }).getByRole('link').first().click();
    await expect(
      (inRow[queue] ? sees(inRow[queue]).then(() => sees('共 1 条')) : dialog.waitFor()).then(
        () => queue,
      ),
      queue,
    ).resolves.toBe(queue);
  }

  await page.goto('SettledStage');
  await page.getByRole('button', { name: '详情' }).first().click();
  await dialog.getByRole('button', { name: '通过并看下一条' }).waitFor();
  const first = await dialog.innerText();
  await page.keyboard.press('Control+Enter');
  await sees('审批成功');
  await expect.poll(() => dialog.innerText()).toMatch(/申请详情[^]*办理记录/);
  expect(await dialog.innerText()).not.toBe(first);
}, 240_000);
