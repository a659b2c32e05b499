import { parkDate } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { signedIn } from './testing/browser.ts';
import { clockAt, scratchDirectory, serve } from './testing/program.ts';

const COMPANY = '成都犇鑫生物科技有限公司';

/** A meeting ends only after it has begun, so the server and the browsers start at a known time of day. */
async function parkAt(time) {
  const { url } = await serve(scratchDirectory(), { env: clockAt(time) });
  return async (username, options) => {
    const person = await signedIn(url, username, options);
    await person.page.clock.setSystemTime(time);
    return person;
  };
}

test('a room is reserved by keyboard on a phone, approved and ended, and finance finds one bill', async () => {
  const as = await parkAt(new Date(`${parkDate(new Date())}T10:20:00+08:00`));
  const tenant = await as('tenant1', { viewport: { width: 375, height: 740 } });
  await tenant.page.goto('meetingOrder');
  await tenant.field('洽谈室 10:00–10:30 空闲').focus();
  expect(await tenant.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  for (const key of ['ArrowRight', 'Shift+ArrowDown', 'Shift+ArrowDown', 'Enter'])
    await tenant.page.keyboard.press(key);
  await tenant.fill('会议主题', '工艺放大评审');
  await tenant.fill('参会人数', '10');
  await tenant.fill('茶歇', '10');
  await tenant.sees('475.00', tenant.dialog);
  await tenant.press('提交预约');
  await tenant.field('第一会议室 11:00–11:30 工艺放大评审 10:00–11:30 待审核').waitFor();

  const staff = await as('admin');
  await staff.page.goto('meetingRoomAudit');
  await staff.press('通过', staff.row('工艺放大评审'));
  await staff.confirm();
  await staff.press('结束会议', staff.row('工艺放大评审'));
  await staff.fill('实际开始时间', '9:25');
  await staff.fill('实际结束时间', '10:15');
  await staff.fill('茶歇', '8');
  await staff.press('结束并生成账单');
  await staff.row('工艺放大评审').getByRole('link', { name: '350.00' }).click();
  const bill = staff.row('09:25-10:15');
  await staff.sees('茶歇 8 人', bill);
  expect(await bill.allTextContents()).toEqual([
    expect.stringMatching(new RegExp(`${COMPANY}.*第一会议室.*350\\.00`)),
  ]);

  await tenant.page.goto('inbox');
  await tenant.sees('实际使用 09:25–10:15，费用 350.00 元');
});
