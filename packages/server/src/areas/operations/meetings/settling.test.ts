import { expect, test } from 'vitest';
import { busyPark } from '../../../platform/bookings/testing/busyPark.ts';

/** A meeting of 300 yuan that is over, and a service that brings it to 550. */
async function heldMeeting() {
  const world = await busyPark();
  const { park, staff, file, user } = world;
  const tea = await staff.meetingOptions.service.add({ name: '点心', price: '25', unit: '人' });
  const id = await file.meeting('2026-03-18', '10', '13');
  await staff.reservations.decide(id, { state: 1 });
  park.passMinutes(13 * 60);
  const { reservations } = await park.as('service');
  const bills = (await park.as('finance')).bills.meetingRoom;
  const ending = { id, from: '10', to: '13', extras: [{ id: tea.id, quantity: 10 }] };
  return {
    ...world,
    id,
    reservations,
    bills,
    ending,
    enterBill: (state) =>
      bills.add({
        companyId: user.companyId,
        roomName: '测试室',
        useTime: '2026-03-18 10:00-13:00',
        cost: '300',
        state,
      }),
    billed: () => park.rows('bills', { item: '测试室' }),
  };
}

test('a paid bill for another amount must be chosen on, and then is what everyone is told', async () => {
  const { id, reservations, ending, enterBill, billed, told } = await heldMeeting();
  const bill = await enterBill('已支付');
  expect((await reservations.detail(id)).settling.bills).toMatchObject([
    { cost: '300.00', paid: '300.00' },
  ]);
  const later = { ...ending, from: '10:05' };
  await expect(reservations.end(later)).rejects.toThrow(
    '已有 300.00 元的账单，按实际使用应为 550.00 元',
  );
  await expect(
    reservations.end({ ...later, billChoice: 'revise', billCost: '280' }),
  ).rejects.toThrow('已有 300.00 元');

  expect(await reservations.end({ ...later, billChoice: 'revise', billCost: '300' })).toEqual({
    billId: bill.id,
    cost: '550.00',
  });
  expect(await billed()).toMatchObject([
    { cost: 55_000, paid: 30_000, useTime: '2026-03-18 10:05-13:00' },
  ]);
  expect(await told('tenant1', id)).toContain('费用 550.00 元');
});

test("a bill that is left standing is the meeting's cost, also after finance corrects it", async () => {
  const { id, reservations, bills, ending, enterBill, told } = await heldMeeting();
  const bill = await enterBill('未支付');
  expect((await reservations.end({ ...ending, billChoice: 'keep' })).cost).toBe('300.00');
  expect(await told('tenant1', id)).toContain('费用 300.00 元');
  await bills.edit({ ...bill, cost: '280' });
  expect((await reservations.usage({ searchValue: '测试室' })).rows).toMatchObject([
    { cost: '280.00' },
  ]);
});

test('an ending after closing time is asked about, and a slip is corrected with its bill', async () => {
  const { id, reservations, ending, billed, told } = await heldMeeting();
  const late = { ...ending, to: '22', extras: [] };
  await expect(reservations.end(late)).rejects.toThrow('超出了会议室的开放时间 08:00–18:00');
  await expect(reservations.end({ ...late, to: '17' })).rejects.toThrow('长 2 小时以上');
  await expect(reservations.amend({ ...late, reason: '填错' })).rejects.toThrow('只有已结束');
  expect((await reservations.end({ ...late, unusualHours: true })).cost).toBe('1200.00');

  await reservations.amend({ ...late, to: '12', billChoice: 'revise', reason: '时间填错' });
  expect(await billed()).toMatchObject([{ cost: 20_000, useTime: '2026-03-18 10:00-12:00' }]);
  expect(await told('tenant1', id)).toMatch(/已更正.*费用 200.00 元。更正原因：时间填错/);
});

test('a faulty quantity is reported on the list, and a deleted service by its name', async () => {
  const { park, reservations, ending } = await heldMeeting();
  const [{ id }] = ending.extras;
  for (const quantity of [2001, '1.5'])
    await expect(reservations.end({ ...ending, extras: [{ id, quantity }] })).rejects.toMatchObject(
      { fieldErrors: { extras: '数量须为1至2000的整数' } },
    );
  await (await park.as('service')).meetingOptions.service.delete([id]);
  await expect(reservations.end(ending)).rejects.toThrow('“点心”已不再提供');
});
