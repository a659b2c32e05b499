import { expect, test } from 'vitest';
import { clientOf, signedIn, visitor } from './testing/browser.ts';
import { chunkOf, serveDemo } from './testing/program.ts';

async function clerkAtWaterBills() {
  const { url } = await serveDemo();
  const clerk = await signedIn(url, 'finance');
  await clerk.open('水费账单');
  await clerk.sees('共 480 条');
  return { url, ...clerk };
}

test('the URL and the form agree through filter, refresh, reset and Back; tabs and storage keep the rest', async () => {
  const { page, field, fill, press, open, sees } = await clerkAtWaterBills();
  const state = async () => [
    decodeURIComponent(new URL(page.url()).search),
    await field('企业名称').inputValue(),
  ];
  await fill('企业名称', '犇鑫');
  await page.keyboard.press('Enter');
  await sees('共 12 条');
  await page.reload();
  await expect.poll(state).toEqual(['?companyName=犇鑫', '犇鑫']);
  await press('重置');
  await expect.poll(state).toEqual(['', '']);
  await page.goBack();
  await expect.poll(state).toEqual(['?companyName=犇鑫', '犇鑫']);

  await sees('共 12 条');
  await field('选择本页全部').check();
  await press('下一页');
  await press('表格设置');
  await page.getByRole('checkbox', { name: '房间号' }).uncheck();
  await page.keyboard.press('Escape');
  await open('工作台');
  await page.reload();
  await open('水费账单');
  await sees('已选择 10 项');
  expect([await state(), await page.getByRole('columnheader', { name: '房间号' }).count()]).toEqual(
    [['?companyName=犇鑫&pageNum=2', '犇鑫'], 0],
  );
});

test('Enter and Escape that belong to an input method neither search nor close', async () => {
  const { page, row, field, press, dialog } = await clerkAtWaterBills();
  const keyboard = await page.context().newCDPSession(page);
  async function composeThen(key) {
    await keyboard.send('Input.imeSetComposition', {
      text: 'ni',
      selectionStart: 2,
      selectionEnd: 2,
    });
    await keyboard.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key,
      windowsVirtualKeyCode: 229,
    });
    await keyboard.send('Input.insertText', { text: '你' });
  }
  await field('企业名称').focus();
  await composeThen('Enter');
  expect([await field('企业名称').inputValue(), new URL(page.url()).search]).toEqual(['你', '']);

  await press('编辑', row('A1-0101').first());
  await field('房间号', dialog).clear();
  await composeThen('Escape');
  expect([
    await field('房间号', dialog).inputValue(),
    await page.getByRole('alertdialog').count(),
  ]).toEqual(['你', 0]);
});

test('an export after the session has ended asks for a login and saves nothing', async () => {
  const { page, press, sees } = await clerkAtWaterBills();
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await page.evaluate(() => sessionStorage.setItem('biopark.token', 'ended'));
  await press('导出');
  await sees('登录已过期，请重新登录', page.getByRole('dialog'));
  expect([downloads.length, await page.getByText('登录已过期').count()]).toEqual([0, 1]);
});

test('a reload asks for the user once, and after the session has ended leads to the login and back', async () => {
  const { page, fill, press, sees } = await clerkAtWaterBills();
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.reload();
  await sees('共 480 条');
  expect(asked.filter((url) => url.endsWith('/currentUser'))).toHaveLength(1);

  await page.evaluate(() => sessionStorage.setItem('biopark.token', 'ended'));
  await page.reload();
  await fill('账号', 'finance');
  await fill('密码', 'Demo2026');
  await press('登录');
  await sees('共 480 条');
});

test('the rent list fits at 1440, and on a smaller screen keeps the company and the actions in view', async () => {
  const { page, open } = await clerkAtWaterBills();
  await open('租金账单');
  const cellOf = (header) => page.locator(`td[data-label="${header}"]`).first();
  await cellOf('合同编号 / 账单编号').waitFor();
  const frame = page.getByRole('group', { name: '租金账单' });
  expect(await frame.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  const heights = await frame
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => row.offsetHeight));
  expect(new Set(heights).size).toBe(1);
  await page.setViewportSize({ width: 1000, height: 800 });
  await frame.evaluate((element) => element.scrollTo({ left: element.scrollWidth }));
  const [edge, company, period, actions] = await Promise.all(
    [frame, cellOf('企业名称'), cellOf('账期'), frame.locator('td[data-kind=actions]').first()].map(
      (part) => part.boundingBox(),
    ),
  );
  expect(period.x).toBeLessThan(edge.x);
  expect(company.x).toBeCloseTo(edge.x, 0);
  expect(actions.x + actions.width).toBeLessThanOrEqual(edge.x + edge.width + 1);
});

test('a screen is fetched when the pointer reaches its entry, and a missing one costs one reload', async () => {
  const { page, url, open, sees } = await clerkAtWaterBills();
  await page.getByRole('button', { name: '合同与收款' }).click();
  await Promise.all([
    page.waitForRequest(chunkOf('ReceiptScreen')),
    page.getByRole('link', { name: '收款记录' }).hover(),
  ]);

  let loads = 0;
  page.on('request', (request) => request.isNavigationRequest() && (loads += 1));
  await page.route(chunkOf('ContractScreen'), (route) =>
    loads === 0 ? route.fulfill({ status: 404 }) : route.continue(),
  );
  await open('合同管理');
  await sees('合同编号');
  expect(loads).toBe(1);
  expect((await fetch(`${url}assets/gone.js`)).status).toBe(404);
});

test('the next page is fetched ahead, shows without the server, and is then brought up to date', async () => {
  const { page, url, press, row } = await clerkAtWaterBills();
  await page.waitForResponse(/water\/list/);
  const { water } = (await clientOf(url, 'finance')).bills;
  const bill = (await water.list({ pageNum: 2 })).rows.find(({ state }) => state === '未支付');
  await water.delete([bill.id]);

  const held = [];
  await page.route(/water\/list/, (route) => held.push(route), { times: 1 });
  await press('下一页');
  const shown = row(bill.companyName).filter({ hasText: bill.period });
  await shown.waitFor();
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await shown.waitFor({ state: 'detached' });
});

test('works without secure-context crypto, on a clock that is ten minutes slow', async () => {
  const person = await visitor((await serveDemo()).url);
  await person.page.clock.setSystemTime(Date.now() - 600_000);
  await person.page.addInitScript(() =>
    ['subtle', 'randomUUID'].forEach((name) => delete Crypto.prototype[name]),
  );
  await person.signIn('finance');
  await person.open('水费账单');
  await person.sees('共 480 条');
  expect(await person.page.evaluate(() => typeof crypto.subtle)).toBe('undefined');
});
