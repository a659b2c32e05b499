import { expect, test } from 'vitest';
import { visitor } from './testing/browser.ts';
import { withoutNewFeatures } from './testing/oldBrowser.ts';
import { serveDemo } from './testing/program.ts';

test('the oldest supported browser, set to English, opens lists, tabs, pickers and dialogs', async () => {
  const person = await visitor((await serveDemo()).url, { locale: 'en-US' });
  const { page, sees, press } = person;
  await page.addInitScript(withoutNewFeatures);
  await page.goto('register');
  await sees('注册账号');
  await person.signIn('admin');
  await page.goto('consolidation');
  await page.getByRole('main').getByRole('combobox').first().waitFor();
  await page.goto('bill/water');
  await sees(/共 \d+ 条/);
  await press('新增');
  await person.field('房间号', person.dialog).waitFor();
  expect(await page.getByText('加载失败').count()).toBe(0);
});

test('an older browser is told so, in the admin and on the site', async () => {
  const { url } = await serveDemo();
  const userAgent = 'Mozilla/5.0 (Windows NT 6.1) AppleWebKit/537.36 Chrome/86.0.4240.198';
  const { page, sees } = await visitor(url, { userAgent });
  for (const path of ['login', 'website']) {
    await page.goto(path);
    await sees('浏览器版本过低');
    expect(await page.locator('#root').isVisible()).toBe(false);
  }
});

test('a page that crashes says so, and one whose code does not arrive names the network', async () => {
  const person = await visitor((await serveDemo()).url);
  const { page, sees, open } = await person.signIn('finance');
  await page.evaluate(() => sessionStorage.setItem('reloadedForChunk', String(Date.now())));
  await page.route('**/assets/*.js', (route) => route.abort());
  await open('合同管理');
  await sees('请检查网络');

  await page.unrouteAll();
  await page.evaluate(() => {
    const { sort } = Array.prototype;
    // The pager sorts its page sizes.
    Array.prototype.sort = function (order) {
      if (this.includes(50)) throw new TypeError('no sort');
      return sort.call(this, order);
    };
  });
  await open('水费账单');
  await sees('页面出错了');
});
