import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { visitor } from '../scenarios/testing/browser.ts';
import { sample, scratchDirectory, serve } from '../scenarios/testing/program.ts';
import { root } from '../scripts/run.js';
import { command, copyExample, install, serveFolder } from './testing/outside.ts';

const EXAMPLE = 'examples/tenant-portal';

/** Copies the example out of the checkout, and installs the tarballs into it. */
async function installPortal(react) {
  const portal = copyExample('tenant-portal');
  const peers = ['react', 'react-dom', '@types/react', '@types/react-dom'];
  await install(portal, ...peers.map((name) => `${name}@${react}`));
  return portal;
}

const RENDER_ON_A_SERVER = `
  import { AuditTabs, BillTable, BioparkProvider, LabChecklistTree, SmsPasswordDialog, UploadSlot } from '@biopark/ui';
  import { createElement as h } from 'react';
  import { renderToString } from 'react-dom/server';
  import { ServerStyleSheet } from 'styled-components';
  const summary = { companyNum: 0, costSum: '1234.50', paidSum: '1234.50', remainingSum: '0.00', refundableSum: '0.00' };
  const sheet = new ServerStyleSheet();
  const html = renderToString(sheet.collectStyles(h(BioparkProvider, {},
    h(AuditTabs, {}, h(BillTable, { family: 'water', page: { rows: [], total: 0, summary } })),
    h(LabChecklistTree, { lab: 1 }),
    h(UploadSlot, { value: [{ id: '1', name: '报价.pdf', size: 1 }] }),
    h(SmsPasswordDialog, { account: { username: 'tenant1', proof: 'sms' } }),
  )));
  console.log(html, sheet.getStyleTags());`;

/** Every computed style of the portal's own elements, but their sizes. */
const hostStyles = (page) =>
  page.$$eval('html, body, h1, .sign-in *, footer', (elements) =>
    elements.map((element) => {
      const style = getComputedStyle(element);
      return [...style]
        .filter((name) => !/height|block-size|origin/.test(name))
        .map((name) => `${name}:${style.getPropertyValue(name)}`);
    }),
  );

async function signIn({ page, fill, press, sees }, username, company) {
  await fill('账号', username);
  await fill('密码', 'Demo2026');
  await press('登录');
  const desk = page.getByRole('region', { name: new RegExp(company) });
  await sees(company, desk.getByRole('table'));
  return desk;
}

async function useTheWidgets(person, desk) {
  const { page, dialog, fill, press, sees, chooseFile, download } = person;
  await sees('客户名称', desk.getByRole('table'));
  expect((await download('导出', desk)).suggestedFilename()).toMatch(/水费账单.*\.xlsx/);
  await press('表格设置', desk);
  await page.getByRole('checkbox', { name: '房间号' }).uncheck();
  await page.keyboard.press('Escape');

  await desk.getByRole('tab', { name: '已审核' }).click();
  await expect
    .poll(async () => {
      await desk
        .locator('details')
        .first()
        .evaluate((details) => (details.open = true));
      return desk.locator('details[open]').getByRole('checkbox', { checked: true }).count();
    })
    .toBeGreaterThan(0);

  await chooseFile(sample('water/clean.xlsx'), desk);
  await desk.getByRole('button', { name: /删除.*clean\.xlsx|移除.*clean\.xlsx/ }).waitFor();

  await press('修改密码', desk);
  await fill('新密码', 'Fresh2026');
  await fill('确认密码', 'Fresh2026');
  expect(await page.locator('body > aside').getByRole('dialog').count()).toBe(1);
  await press('发送验证码');
  await fill('短信验证码', /\d{6}/.exec(await dialog.getByText('演示短信').textContent())[0]);
  await press('重置密码');
  await sees('密码修改成功');
  await dialog.waitFor({ state: 'detached' });
}

test('the example shows a bill table in under 20 lines', () => {
  const source = readFileSync(join(root, EXAMPLE, 'src/WaterBills.tsx'), 'utf8');
  expect(source).toContain('<BillTable');
  expect(source.split('\n').length).toBeLessThan(20);
});

test.each([18, 19])(
  'on React %i another portal installs the tarballs and serves two companies from its own origin',
  { timeout: 600_000 },
  async (react) => {
    const portal = await installPortal(react);
    const rendered = await command(portal, [
      'node',
      '--input-type=module',
      '-e',
      RENDER_ON_A_SERVER,
    ]);
    for (const text of ['待审核', '1,234.50', '色谱分析', '报价.pdf', '<style'])
      expect(rendered).toContain(text);

    const built = join(portal, 'dist');
    mkdirSync(built);
    const origin = await serveFolder(built);
    const park = await serve(scratchDirectory(), { env: { BIOPARK_ALLOWED_ORIGINS: origin } });
    await command(portal, ['npm', 'run', 'build'], {
      VITE_API_URL: new URL('/bio-loans/', park.url).href,
    });
    for (const name of readdirSync(join(built, 'assets')))
      expect(readFileSync(join(built, 'assets', name), 'utf8'), name).not.toMatch(
        /SheetJS|\[Content_Types\]|%PDF|ProseMirror|recharts/,
      );

    const person = await visitor(origin);
    await person.page.goto('/');
    await person.sees(`React ${react}.`);
    const before = await hostStyles(person.page);

    const first = await signIn(person, 'tenant1', '犇鑫');
    const second = await signIn(person, 'tenant2', '岷澜');
    expect(await first.textContent()).not.toContain('岷澜');
    expect(await second.textContent()).not.toContain('犇鑫');
    const accentOf = (desk) =>
      desk
        .getByRole('button', { name: '明细' })
        .first()
        .evaluate((button) => getComputedStyle(button).color);
    expect([await accentOf(first), await accentOf(second)]).toEqual([
      'rgb(109, 40, 217)',
      'rgb(196, 181, 253)',
    ]);

    await useTheWidgets(person, first);
    await person.page.evaluate(() => document.activeElement.blur());
    expect(await hostStyles(person.page)).toEqual(before);
    expect(await person.page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  },
);
