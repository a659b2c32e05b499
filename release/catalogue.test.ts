import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { walk } from '../scripts/visual/walk.js';
import { BUILT, emit, openOffline } from './testing/catalogue.ts';

test(
  'every story plays offline in the dark theme, in Los Angeles, passing axe with no console error',
  { timeout: 3_600_000 },
  async () => {
    const { page, url, noise } = await openOffline({ timezoneId: 'America/Los_Angeles' });
    const failed = {};
    let played = 0;
    for await (const { id, problems } of walk(page, url, { theme: 'dark' })) {
      played += 1;
      if (problems.length + noise.length > 0) failed[id] = [...problems, ...noise.splice(0)];
    }
    expect(failed).toEqual({});
    expect(await page.locator('[data-theme]').first().getAttribute('data-theme')).toBe('dark');
    const { entries } = JSON.parse(readFileSync(join(BUILT, 'index.json'), 'utf8'));
    expect(played).toBe(Object.values(entries).filter(({ type }) => type === 'story').length);
  },
);

test('QA reads the introduction, applies as a tenant by keyboard, and reviews it in another role', async () => {
  const { page, noise } = await openOffline({ viewport: { width: 1800, height: 1200 } });
  const story = page.frameLocator('#storybook-preview-iframe');
  const sees = (text) => story.getByText(text).first().waitFor();
  const enter = (role, name) => story.getByRole(role, { name }).last().press('Enter');
  async function turn(title, option) {
    await page.getByRole('button', { name: new RegExp(`^${title}`) }).click();
    await page.getByRole('option', { name: option }).click();
  }

  await page.goto('./');
  await sees('biopark 组件与页面目录');
  await page.goto('./?path=/story/页面-完整应用--whole-app');
  await enter('button', /^找服务/);
  await enter('link', '建议与投诉');
  await enter('button', /新增|提交建议|新建/);
  await story.getByRole('dialog').getByRole('textbox').first().focus();
  await page.keyboard.insertText('食堂请增加晚餐');
  await page.keyboard.press('Tab');
  await page.keyboard.insertText('夜班的同事没有地方吃饭。');
  await enter('button', /^(确定|提交)$/);
  await sees('提交成功');

  await turn('角色', /园区服务/);
  await enter('button', /^待回复意见与投诉/);
  await sees('食堂请增加晚餐');

  await turn('网络', '请求失败');
  await sees('服务器错误');
  await turn('网络', '登录过期');
  await story.getByRole('dialog').getByLabel('密码', { exact: true }).fill('Demo2026');
  await page.keyboard.press('Enter');
  await sees('待回复意见与投诉');
  expect(noise).toEqual([]);
});

test('a changed token restyles a whole screen', async () => {
  const { page, sees } = await openOffline();
  await page.goto('iframe.html?id=页面-账单管理-水费账单--filled');
  await sees('共 480 条');
  const tealElements = () =>
    page.$$eval(
      '[data-theme] *',
      (elements) =>
        elements.filter((element) => {
          const { color, backgroundColor, borderColor, accentColor } = getComputedStyle(element);
          return [color, backgroundColor, borderColor, accentColor].includes('rgb(14, 113, 105)');
        }).length,
    );
  expect(await tealElements()).toBeGreaterThan(20);
  await page.$eval('[data-theme]', ({ style }) => {
    for (const name of ['--bp-accent', '--bp-nav-active']) style.setProperty(name, 'purple');
  });
  await expect.poll(tealElements).toBe(0);
});

test.each([
  ['role:guard', '没有'],
  ['network:failing', '服务器错误'],
  ['viewport.value:phone', '共 480 条'],
])('under %s a story shows its screen, and leaves out its steps', async (globals, text) => {
  const { page, noise } = await openOffline();
  await page.goto(`iframe.html?id=页面-账单管理-水费账单--editing&globals=${globals}`);
  await page.getByText(text).first().waitFor();
  await page.waitForFunction(
    () => window.__STORYBOOK_PREVIEW__.currentRender.phase === 'finished',
    null,
    { timeout: 10_000 },
  );
  expect(await page.locator('.sb-show-errordisplay, [role=dialog]').count()).toBe(0);
  expect(noise).toEqual([]);
});

test('theme and density keep the open screen and dialog', async () => {
  const { page, dialog, open } = await openOffline();
  await page.goto('iframe.html?id=页面-完整应用--whole-app&globals=role:finance');
  await open('水费账单');
  await page.getByText('共 480 条').waitFor();
  await emit(page, 'updateGlobals', { globals: { density: 'compact' } });
  await page.locator('[data-density=compact]').waitFor();

  await page.getByRole('button', { name: /^编辑/ }).first().click();
  await dialog.getByLabel('房间号').fill('A-909');
  await emit(page, 'updateGlobals', { globals: { theme: 'dark', density: 'comfortable' } });
  await page.locator('[data-theme=dark]').first().waitFor();
  expect(await dialog.getByLabel('房间号').inputValue()).toBe('A-909');
});

test('the toolbar still signs in after a password has been changed', async () => {
  const { page, dialog, noise } = await openOffline();
  const storyId = '页面-完整应用--whole-app';
  await page.goto(`iframe.html?id=${storyId}`);
  await page.getByText('待缴费用').first().waitFor();
  await emit(page, 'updateStoryArgs', { storyId, updatedArgs: { path: '/PersonalaccountManage' } });
  await page.getByRole('button', { name: '修改密码' }).click();
  await dialog.getByLabel('新密码', { exact: true }).fill('Fresh2026');
  await dialog.getByLabel('确认密码', { exact: true }).fill('Fresh2026');
  await dialog.getByRole('button', { name: /验证码/ }).click();
  const message = await page
    .getByText(/验证码.*\b\d{6}\b/)
    .first()
    .textContent();
  await dialog.getByLabel('短信验证码').fill(message.match(/\d{6}/)[0]);
  await dialog.getByRole('button', { name: '重置密码' }).click();
  await page.getByText('密码修改成功').waitFor();

  await emit(page, 'updateStoryArgs', { storyId, updatedArgs: { path: '/workbench' } });
  await page.getByText('待缴费用').first().waitFor();
  expect(noise).toEqual([]);
});
