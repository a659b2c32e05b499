import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { visitor } from '../scenarios/testing/browser.ts';
import { command, copyExample, install } from './testing/outside.ts';

const NEXT = 'node_modules/next/dist/bin/next';
const QUIET = { NEXT_TELEMETRY_DISABLED: '1' };
const ACCENT = 'rgb(52, 70, 196)';

/** Serves the built portal on a free loopback port, until the test ends. Gives its origin. */
function start(portal) {
  const server = spawn(
    process.execPath,
    [NEXT, 'start', '--hostname', '127.0.0.1', '--port', '0'],
    {
      cwd: portal,
      env: { ...process.env, ...QUIET, NODE_ENV: 'production' },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const ended = once(server, 'exit');
  onTestFinished(() => server.kill('SIGKILL') && ended);
  let output = '';
  return new Promise((resolve, reject) => {
    server.stdout.on('data', (chunk) => {
      const address = /(http:\/\/127\.0\.0\.1:\d+)[^]*Ready/.exec((output += chunk));
      if (address) resolve(address[1]);
    });
    void ended.then(() => reject(new Error(`Next.js ended: ${output}`)));
  });
}

const styleOf = (element, name) =>
  element.evaluate((one, property) => getComputedStyle(one)[property], name);
const hasFocus = (element) => element.evaluate((one) => one.contains(document.activeElement));
const file = (name, size = 100) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.alloc(size),
});

async function readWithoutScripts(origin) {
  const { page, sees } = await visitor(origin, { javaScriptEnabled: false });
  await page.goto('/account');
  const tree = page.getByTestId('interests');
  await sees('五轴加工', tree);
  expect(await tree.getAttribute('class')).toContain('services');
  expect(await styleOf(tree, 'maxWidth')).toBe('720px');
  expect(await styleOf(tree, 'borderTopWidth')).toBe('1px');
  expect(await styleOf(page.getByText('联系人：'), 'color')).toBe(ACCENT);
}

async function useBills({ page, row, field, fill, press, sees, confirm }) {
  await page.goto('/');
  const bills = page.getByTestId('bills');
  await sees('合计 12 笔', bills);
  expect(await bills.getAttribute('class')).toContain('bills');
  const headers = await bills.getByRole('columnheader').allTextContents();
  expect(headers.join()).toMatch(/客户名称.*账期.*费用.*缴费日期.*缴费状态.*水表编号/);
  await sees('1,280.50', row('青禾').first());
  await sees('1,376.50', row('青禾').last());

  const choices = (label) => field(label).locator('option').allTextContents();
  expect((await choices('区域')).slice(1)).toEqual(['东区', '西区', '滨江中试基地']);
  expect((await choices('缴费状态')).slice(1).sort()).toEqual(['已缴', '待缴']);
  await field('区域').selectOption('西区');
  await press('筛选');
  await sees('合计 4 笔');
  await fill('水表编号', 'W-102');
  await press('筛选');
  await sees('合计 2 笔');

  const owed = row('远帆').first();
  await sees('待缴', owed);
  await press('销账', owed);
  await confirm();
  await sees('已缴', owed);
}

async function useAntdModal({ page, row, fill, press, sees, confirm, chooseFile }) {
  await page.getByRole('link', { name: '共享实验室' }).click();
  await sees('减速器壳体疲劳验证');
  const tabs = page.getByTestId('stages').getByRole('tab');
  expect((await tabs.allTextContents()).map((text) => text.trim())).toEqual([
    '待排期',
    '已排期',
    '已退回',
  ]);

  await press('新建预约');
  const modal = page.getByRole('dialog', { name: '新建预约' });
  const services = modal.getByTestId('services');
  const submit = modal.getByRole('button', { name: '提交' });
  await fill('项目', '夹具打样', modal);
  await submit.click();
  await sees('请至少选择一项服务', modal);
  await expect.poll(() => hasFocus(services)).toBe(true);
  expect(await modal.locator('[aria-invalid=true]').count()).toBeGreaterThan(0);
  expect(await styleOf(services, 'borderTopWidth')).toBe('1px');

  await sees(/dxf.*pdf.*2 ?M/i, modal);
  expect(await modal.locator('input[type=file]').isVisible()).toBe(false);
  await chooseFile(file('照片.png'), modal);
  await sees('照片.png：', modal);
  await chooseFile(file('总装.dxf', 3 * 2 ** 20), modal);
  await sees(/总装\.dxf：.*2 ?M/, modal);

  // An upload that never ends holds the form, until the form is reset.
  await page.route('**/files', () => {});
  await chooseFile(file('旧版.dxf'), modal);
  await expect.poll(() => submit.isDisabled()).toBe(true);
  await press('重填', modal);
  await expect.poll(() => submit.isDisabled()).toBe(false);
  expect(await modal.textContent()).not.toContain('旧版.dxf');
  await page.unroute('**/files');

  await fill('项目', '夹具打样', modal);
  await services.getByRole('checkbox', { name: '快速打样' }).check();
  const box = services.getByRole('checkbox', { name: '金属打印' });
  await expect.poll(() => styleOf(box, 'backgroundColor')).toBe(ACCENT);
  await chooseFile([file('夹具.dxf'), file('多余.dxf')], modal);
  await press('移除 多余.dxf', modal);
  await confirm();
  await modal.getByText('多余.dxf').waitFor({ state: 'detached' });
  await submit.click();
  await sees('金属打印、五轴加工', row('夹具打样'));
  await sees(/^夹具\.dxf$/, row('夹具打样'));

  await press('通过', row('夹具打样'));
  await confirm();
  await row('夹具打样').waitFor({ state: 'detached' });
  await tabs.nth(1).click();
  await press('再约一次', row('夹具打样'));
  expect(await box.isChecked()).toBe(true);
  await modal.locator('.ant-modal-close').click();
}

async function useNativeDialog({ page, fill, press, sees }) {
  await page.getByRole('link', { name: '账号' }).click();
  await press('账号设置');
  const settings = page.locator('dialog.settings');
  const contact = settings.getByRole('textbox', { name: '联系人' });
  await contact.fill('');
  await press('保存', settings);
  await sees('请输入联系人', settings);
  await expect.poll(() => hasFocus(contact)).toBe(true);
  expect(await contact.getAttribute('aria-invalid')).toBe('true');
  await contact.fill('陆知远');
  await settings.getByRole('checkbox', { name: '盐雾试验' }).check();

  await press('修改密码', settings);
  const password = page.getByRole('dialog', { name: '修改密码' });
  await fill('新密码', 'Short2026', password);
  await fill('确认密码', 'Short2026', password);
  await press('发送验证码', password);
  await expect
    .poll(() => password.getByLabel('新密码', { exact: true }).getAttribute('aria-invalid'))
    .toBe('true');
  await sees('密码至少 12 位', password);
  await fill('新密码', 'onlylettersbutlong', password);
  await fill('确认密码', 'onlylettersbutlong', password);
  await press('发送验证码', password);
  const [code] = /\d{4}/.exec(await password.getByText('您的验证码是').textContent());
  await fill('短信验证码', code, password);
  await press('重置密码', password);
  await sees('密码修改成功');
  await password.waitFor({ state: 'detached' });

  await press('保存', settings);
  await sees('联系人：陆知远');
  const saved = page.getByTestId('interests').getByRole('checkbox', { name: '盐雾试验' });
  expect(await saved.isChecked()).toBe(true);
}

test(
  'a Next.js portal with antd adapts the widgets to its own data',
  { timeout: 900_000 },
  async () => {
    const portal = copyExample('next-portal');
    await install(portal);
    await command(portal, ['npm', 'run', 'build'], QUIET);
    const origin = await start(portal);
    await readWithoutScripts(origin);

    const person = await visitor(origin);
    const complaints = [];
    const scripts = [];
    person.page.on('console', (line) => line.type() === 'error' && complaints.push(line.text()));
    person.page.on('response', (answer) => {
      if (!answer.url().startsWith(origin)) complaints.push(answer.url());
      if (answer.url().endsWith('.js')) scripts.push(answer.text());
    });
    await useBills(person);
    await useAntdModal(person);
    await useNativeDialog(person);
    expect(complaints).toEqual([]);
    // A server component's import of one widget must not send the browser all the others.
    const sent = (await Promise.all(scripts)).join();
    expect(
      ['水表编号', 'ProseMirror', 'recharts', '贷款申请'].filter((text) => sent.includes(text)),
    ).toEqual(['水表编号']);
  },
);
