import { createApiClient } from '@biopark/api-client';
import { chromium } from 'playwright';
import { expect, onTestFinished, vi } from 'vitest';
import { launchOptions } from '../../scripts/browser.js';

let launching;

/** One for all the people of the running test. */
function testBrowser() {
  if (!launching) {
    launching = launchOptions().then((options) => chromium.launch(options));
    onTestFinished(async () => {
      const launched = launching;
      launching = undefined;
      await (await launched).close();
    });
  }
  return launching;
}

/** Runs in the page, and lists the menu's entries. It looks into each closed group and closes it again. */
async function readMenu(nav) {
  const entries = [];
  for (const group of nav.querySelectorAll(':scope > div')) {
    const closed = group.querySelector('[aria-expanded=false]');
    await closed?.click();
    for (const { textContent, href } of group.querySelectorAll('li > a'))
      entries.push({
        label: textContent.trim(),
        href,
        closedGroup: closed?.firstChild.textContent,
      });
    await closed?.click();
  }
  return entries;
}

/** A person at a browser of their own. The test fails if their page throws. */
export async function visitor(url, options = {}) {
  const browser = await testBrowser();
  const context = await browser.newContext({
    baseURL: url,
    viewport: { width: 1440, height: 900 },
    locale: 'zh-CN',
    timezoneId: process.env.TZ,
    ...options,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(15_000);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });

  const person = {
    page,
    dialog: page.getByRole('dialog').last(),
    row: (text) => page.getByRole('row').filter({ hasText: text }),
    field: (label, scope = page) => scope.getByLabel(label, { exact: true }),
    fill: (label, text, scope = page) => person.field(label, scope).fill(text),
    press: (name, scope = page) => scope.getByRole('button', { name, exact: true }).click(),
    menu: () => page.getByRole('navigation', { name: '主菜单' }).evaluate(readMenu),
    async open(entry) {
      const menu = page.getByRole('navigation', { name: '主菜单' });
      const link = menu.getByRole('link', { name: entry });
      if (!(await link.isVisible())) {
        const find = async () => (await person.menu()).find(({ label }) => label.includes(entry));
        const { closedGroup } = await vi.waitUntil(find, 15_000);
        if (closedGroup) await menu.getByRole('button', { name: closedGroup }).click();
      }
      await link.click();
    },
    sees: (text, scope = page) => scope.getByText(text).first().waitFor(),
    confirm: () => person.press('确定', page.getByRole('alertdialog')),
    chooseFile: (path, scope = page) => scope.locator('input[type=file]').setInputFiles(path),
    /** In an import dialog: gives it a file by a click, as a user does. */
    async upload(file) {
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        person.dialog.getByText('点击上传').click(),
      ]);
      await chooser.setFiles(file);
    },
    async download(button, scope = page) {
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        person.press(button, scope),
      ]);
      return download;
    },
    async signIn(username, password = 'Demo2026') {
      await page.goto('login');
      await person.fill('账号', username);
      await person.fill('密码', password);
      await person.press('登录');
      await page.waitForURL(/workbench/);
      return person;
    },
  };
  return person;
}

/** A client that is signed in, for setting a scene up and checking it. */
export async function clientOf(url, username, password = 'Demo2026') {
  const baseUrl = new URL('/bio-loans/', url).href;
  const { token } = await createApiClient({ baseUrl }).accounts.login({ username, password });
  return { ...createApiClient({ baseUrl, getToken: () => token }), token };
}

/** Counts the user's clicks from the next page on, across reloads. A field that `fill` types into counts as one. */
export async function countClicks(page) {
  let clicks = 0;
  await page.exposeFunction('clicked', () => clicks++);
  await page.addInitScript(() => {
    addEventListener('pointerdown', () => window.clicked(), true);
    addEventListener('input', (event) => event instanceof InputEvent && window.clicked(), true);
  });
  return () => clicks;
}

/** Signs in by a call. `signIn` is for the tests that are about the form. */
export async function signedIn(url, username, options) {
  const { token } = await clientOf(url, username);
  const person = await visitor(url, options);
  await person.page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '' }),
  );
  await person.page.goto('blank');
  await person.page.unroute('**/blank');
  await person.page.evaluate((value) => sessionStorage.setItem('biopark.token', value), token);
  await person.page.goto('workbench');
  return person;
}
