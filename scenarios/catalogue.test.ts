import { addDays, parkDate } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { signedIn } from './testing/browser.ts';
import { serveDemo } from './testing/program.ts';

async function startBooking({ page, dialog, fill, press }, date) {
  await page.goto('sharedResources');
  await press('预约', page.getByRole('article', { name: '流式细胞仪' }));
  await fill('预约日期', date, dialog);
  await fill('开始时间', '9', dialog);
  await fill('结束时间', '1130', dialog);
}

test("a company books another's device on a phone, the owner accepts, and the slot is taken", async () => {
  const { url } = await serveDemo();
  const tenant = await signedIn(url, 'tenant1', { viewport: { width: 375, height: 740 } });
  const owner = await signedIn(url, 'tenant2');
  const date = addDays(parkDate(new Date()), 30);

  await startBooking(tenant, date);
  await tenant.press('提交预约');
  await tenant.sees('预约已提交');

  await owner.page.goto('equipOrderManage?status=0');
  await owner.press('详情', owner.row(date));
  await owner.sees('成都犇鑫生物科技有限公司', owner.dialog);
  await owner.press('接受', owner.dialog);
  await owner.confirm();
  await owner.sees('暂无数据');

  await tenant.page.goto('inbox');
  await tenant.sees('设备预约已接受');
  await tenant.page.goto('myOrders');
  await tenant.sees(date);
  expect(await tenant.page.locator('tbody tr').first().textContent()).toMatch(
    /流式细胞仪.*09:00–11:30已接受/,
  );

  await startBooking(tenant, date);
  await tenant.sees('已被预约：09:00–11:30');
  await tenant.press('提交预约');
  await tenant.sees('09:00–11:30 已被预约，请另选时段');
});
