import { randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import {
  siteRedirects,
  siteRoutes,
} from '../packages/admin/src/areas/publishing/website/routes.ts';
import { paintPng } from '../packages/server/src/platform/files/paintPng.ts';
import { root } from '../scripts/run.js';
import { signedIn, visitor } from './testing/browser.ts';
import { scratchDirectory, serve, serveDemo } from './testing/program.ts';

const phone = { viewport: { width: 375, height: 812 } };

/** Both pages also load the notice for outdated browsers. */
const isBundled = (name) => name.endsWith('.js') && !name.startsWith('outdated-');

const scriptsOf = (manifest) =>
  Object.values(JSON.parse(readFileSync(join(root, 'packages/admin/dist/.vite', manifest), 'utf8')))
    .map(({ file }) => basename(file))
    .filter(isBundled);

test('an editor publishes an article, and a visitor reads it without any admin code', async () => {
  const { url } = await serveDemo();
  const editor = await signedIn(url, 'editor');
  await editor.open('文章管理');
  await editor.press('新建文章');
  await editor.fill('标题', '低温样本库启用', editor.dialog);
  await editor.field('栏目', editor.dialog).selectOption('园区动态');
  await editor.dialog.locator('[contenteditable]').fill('样本库即日起接受寄存。');
  await editor.dialog
    .locator('input[type=file]')
    .nth(-2)
    .setInputFiles({
      name: '封面.png',
      mimeType: 'image/png',
      buffer: Buffer.from(paintPng(64, 32, (x) => [0, 100, x * 4])),
    });
  await editor.dialog.getByRole('button', { name: '预览 封面.png' }).first().waitFor();
  await editor.press('保存');
  await editor.press('发布', editor.row('低温样本库启用'));
  await editor.confirm();
  await editor.sees('已发布', editor.row('低温样本库启用'));

  const { page, sees } = await visitor(url, phone);
  const requests = [];
  page.on('request', (request) => requests.push(new URL(request.url())));
  await page.goto(new URL(url).origin);
  await page.waitForURL(/\/website\/home$/);
  await page.getByRole('link', { name: '低温样本库启用' }).click();
  await page.getByRole('heading', { level: 1, name: '低温样本库启用' }).waitFor();
  await sees('样本库即日起接受寄存。');
  const cover = page.locator('article img');
  await expect.poll(() => cover.evaluate((image) => image.naturalWidth)).toBe(64);

  const scripts = requests.map(({ pathname }) => basename(pathname)).filter(isBundled);
  expect(scripts).not.toEqual([]);
  expect(scriptsOf('site.json')).toEqual(expect.arrayContaining(scripts));
  expect(scriptsOf('manifest.json').filter((name) => scripts.includes(name))).toEqual([]);
  expect(new Set(requests.map(({ origin }) => origin))).toEqual(new Set([new URL(url).origin]));

  await editor.press('撤回', editor.row('低温样本库启用'));
  await editor.confirm();
  await editor.sees('已撤回', editor.row('低温样本库启用'));
  await page.reload();
  await sees('该内容可能已被撤回');
});

test('a pasted photo and table reach the site, and a banner takes a link copied from it', async () => {
  const { url } = await serveDemo();
  const editor = await signedIn(url, 'editor');
  await editor.open('文章管理');
  await editor.press('新建文章');
  await editor.fill('标题', '开放日回顾', editor.dialog);
  await editor.field('栏目', editor.dialog).selectOption('园区动态');
  const photo = Buffer.from(paintPng(300, 200, () => [0, 0, 0].map(() => randomInt(256))));
  const text = editor.dialog.locator('[contenteditable=true]');
  await text.click();
  await text.evaluate(
    (element, html) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/html', html);
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
    },
    `<table><tr>${'<td>参观路线</td>'.repeat(8)}</tr></table><p><img src="file:///C:/合影.png"><img alt="现场" src="data:image/png;base64,${photo.toString('base64')}"></p>`,
  );
  await text.getByRole('img', { name: '现场' }).waitFor();
  await editor.page.keyboard.type('欢迎再来');
  await editor.sees(/未能插入.*合影\.png/);
  await editor.press('保存');
  await editor.sees('还有文件未上传完成');
  await editor.press('移除 合影.png');
  await editor.press('保存');
  await editor.press('发布', editor.row('开放日回顾'));
  await editor.confirm();
  await editor.sees('已发布', editor.row('开放日回顾'));

  await editor.open('首页轮播');
  await editor.press('编辑', editor.page.getByRole('row').nth(1));
  await editor.fill('链接', new URL('website/park-information/news', url).pathname, editor.dialog);
  await editor.press('确定', editor.dialog);
  await editor.sees(/website\/park-information\/news/, editor.page.getByRole('row').nth(1));

  const { page, sees } = await visitor(url, phone);
  await page.goto('website/home');
  await page.getByRole('link', { name: '了解详情' }).first().click();
  await page.waitForURL(`${url}website/park-information/news`);
  await page.getByRole('link', { name: '开放日回顾' }).click();
  await sees('欢迎再来');
  const picture = page.getByRole('img', { name: '现场' });
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBe(300);
  expect(await page.getByRole('cell', { name: '参观路线' }).count()).toBe(8);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

test('the site leads through sign-in to a form, and a pushed policy leads back', async () => {
  const { url } = await serveDemo();
  const { page, fill, press, sees } = await visitor(url);
  await page.goto('website/special-service/law');
  await page.getByRole('link', { name: '提交需求' }).click();
  await page.getByRole('link', { name: '返回园区网站' }).waitFor();
  await fill('账号', 'tenant1');
  await fill('密码', 'Demo2026');
  await press('登录');
  await page.waitForURL(/CommonForm\/law$/);

  await page.goto('inbox?pageSize=200');
  await page.getByRole('listitem').filter({ hasText: '政策推送' }).getByText('查看').click();
  await page.getByRole('heading', { level: 1, name: /研发后补助/ }).waitFor();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: '申报材料清单.txt' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('申报材料清单.txt');
  await page.goBack();
  await sees('政策推送');
});

test.each([
  ['a demo park', ['--demo'], '锦澜生物医药园'],
  ['an empty park', [], '生物医药园区'],
])(
  'every address of the site gives its page, whole on a phone, in %s',
  async (_park, flags, name) => {
    const { url } = await serve(scratchDirectory(), { flags });
    const { page } = await visitor(url, phone);
    await page.goto('website');
    const aliases = siteRoutes.flatMap((route) => route.aliases ?? []);
    for (const path of [...aliases, ...Object.keys(siteRedirects)])
      expect(await (await fetch(url + path.slice(1))).text(), path).toContain('浏览本网站');

    // The services' pages differ only in their words.
    const routes = siteRoutes.filter(
      ({ view }) => view.shows !== 'services' || view.kind === undefined || view.kind === 'law',
    );
    const redirected = Object.entries(siteRedirects).flatMap(([from, to]) =>
      routes.filter(({ path }) => path === to).map(({ title }) => [from, title]),
    );
    const named = routes.flatMap(({ path, aliases: others = [], title }) =>
      [path, ...others].map((one) => [one, title]),
    );
    for (const [path, title] of [...redirected, ...named]) {
      // As the browser's Back does, which spares a page load for each address.
      await page.evaluate(
        (address) => {
          history.pushState(null, '', address);
          dispatchEvent(new PopStateEvent('popstate'));
        },
        url + path.slice(1),
      );
      await expect.poll(() => page.title(), { timeout: 15_000 }).toBe(`${title} - ${name}`);
      await page
        .locator('[aria-label=加载中], [aria-busy=true]')
        .first()
        .waitFor({ state: 'detached' });
      expect(await page.getByText('加载失败').count(), path).toBe(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(375);
    }
  },
);
