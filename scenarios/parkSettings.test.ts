import { parkModules } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { paintPng } from '../packages/server/src/platform/files/paintPng.ts';
import { clientOf, signedIn, visitor } from './testing/browser.ts';
import { serveDemo } from './testing/program.ts';

const NAME = '云栖<&>$&园';
const noise = (x, y) => [(x * y * 37) % 256, (x * x + y * 91) % 256, (x * 53 + y * y) % 256];

test("a park's own name, logo and colour reach the shell, sign-in and site", async () => {
  const { url } = await serveDemo();
  const admin = await signedIn(url, 'admin');
  await admin.page.goto('parkSettings');
  await admin.press('编辑资料');
  await admin.fill('园区名称', NAME, admin.dialog);
  await admin.press('中国红', admin.dialog);
  await admin.press('确定', admin.dialog);
  await expect.poll(() => admin.page.title()).toBe(`园区设置 - ${NAME}服务平台`);
  await admin.page.getByLabel('选择文件').setInputFiles({
    name: '标志.png',
    mimeType: 'image/png',
    buffer: Buffer.from(paintPng(900, 300, noise)),
  });
  await admin.page.getByRole('navigation', { name: '主菜单' }).locator('img').waitFor();

  const { page } = await visitor(url);
  await page.goto('login');
  await page.getByText(`${NAME}服务平台`).waitFor();
  await page.locator('header img').waitFor();
  const button = page.getByRole('button', { name: '登录', exact: true });
  await expect
    .poll(() => button.evaluate((element) => getComputedStyle(element).backgroundColor))
    .toBe('rgb(180, 35, 42)');

  const html = await (await page.goto('website/contact-us')).text();
  expect(html).toContain('<title>云栖&#60;&#38;&#62;$&#38;园</title>');
  expect(html).toContain('rel="icon" href="data:image/png');
  await page.getByRole('main').getByText('锦澜大道').waitFor();
  expect(await page.title()).toBe(`联系我们 - ${NAME}`);
});

test('modules that are off leave the menu and the site, and every page that is left works', async () => {
  const { url } = await serveDemo();
  const [admin, tenant] = [await signedIn(url, 'admin'), await signedIn(url, 'tenant1')];
  const { parkSettings } = await clientOf(url, 'admin');
  for (const module of Object.keys(parkModules))
    await parkSettings.switchModule({ module, on: false });

  // Both pages were open all along, and follow at their next call.
  await admin.open('企业名册');
  await tenant.open('我的账单');
  const menuOf = async ({ menu }) => (await menu()).map(({ label }) => label).join();
  await expect.poll(() => menuOf(tenant)).not.toMatch(/服务大厅|会议室预约|贷款/);
  await expect.poll(() => menuOf(admin)).not.toMatch(/门岗|贷款/);
  await tenant.page.goto('serviceHall');
  await tenant.page.getByText('园区未启用这项功能').waitFor();

  for (const user of [admin, tenant]) {
    const refused = [];
    user.page.on('response', async (response) => {
      if ((await response.text().catch(() => '')).startsWith('{"rsCode":403'))
        refused.push(response.url());
    });
    const links = (await user.menu()).map(({ href }) => href);
    expect(links.length).toBeGreaterThan(4);
    for (const link of links) {
      // As the browser's Back does, which spares a page load for each address.
      await user.page.evaluate((address) => {
        history.pushState(null, '', address);
        dispatchEvent(new PopStateEvent('popstate'));
      }, link);
      await user.page
        .locator('[aria-label=加载中], [aria-busy=true]')
        .first()
        .waitFor({ state: 'detached' });
    }
    expect(refused).toEqual([]);
  }

  const { page } = await visitor(url);
  await page.goto('website/home');
  await page.getByText('他们在这里成长').waitFor();
  const paths = await page.locator('a').evaluateAll((all) => all.map(({ pathname }) => pathname));
  expect(
    paths.filter((path) => /special-service|finance|road-show|labs|visit|hatch/.test(path)),
  ).toEqual([]);
  await page.goto('website/finance-market');
  await page.getByRole('heading', { name: '页面无法打开' }).waitFor();
}, 180_000);
