import { expect, test } from 'vitest';
import { FIRM, HEADER } from '../../../platform/imports/testing/previews.ts';
import { workbookFile } from '../../../testing/sheets.ts';
import { billPark } from './testing/billPark.ts';

const DECEMBER = '2024.12.01-2024.12.31';
const line = (room, cost = 90, period = DECEMBER, firm = FIRM) => [firm, room, period, cost];
const sheet = (...rows) => workbookFile([[HEADER, ...rows]]);

test('a mended room is marked as a likely twin, and is stored only with consent', async () => {
  const { water } = (await billPark()).clerk.bills;
  await water.import(sheet(line('A1-0210')));
  const mended = sheet(line('A1-0201'));
  expect(await water.import(mended, { dryRun: true })).toMatchObject({
    similar: 1,
    errors: [],
    warnings: [{ row: 2, message: expect.stringContaining('A1-0210') }],
    preview: { lines: [{ similar: expect.stringContaining('房间号写错') }] },
  });
  await expect(water.import(mended, { overwrite: true })).rejects.toThrow('须确认不是重复记录');
  expect(await water.import(mended, { allowSimilar: true })).toMatchObject({ created: 1 });
  expect(await water.import(mended)).toMatchObject({ unchanged: 1, warnings: [] });
});

test('what looks like a stored bill or another row is told from honest neighbours', async () => {
  const { park, clerk } = await billPark();
  const { water } = clerk.bills;
  const [{ companyId }] = await park.rows('users', { username: 'tenant2' });
  const [{ name: other }] = await park.rows('companies', { id: companyId });
  const [kept, first] = [line('K-9', 5), line('X-301')];
  await water.import(sheet(kept, first));
  const cases = {
    'a day shorter': [1, line('X-301', 80, '2024.12.01-2024.12.30')],
    'a quarter around it': [1, line('x-301', 270, '2024.10.01-2024.12.31')],
    'overlapping rows': [1, line('Y-1', 1), line('Y-1', 2, '2024.12.15-2025.01.14')],
    'swapped digits in one sheet': [1, line('Z-0210', 7), line('Z-0201', 7)],
    'any other room in the same sheet again': [1, kept, line('西楼')],
    'another month in the same sheet again': [1, kept, line('X-301', 90, '2024.11.01-2024.11.30')],
    'another company': [1, line('X-301', 90, DECEMBER, other)],
    'the next month': [0, line('X-301', 90, '2025.01.01-2025.01.31')],
    'from the day of the last reading': [0, line('X-301', 90, '2024.12.31-2025.01.30')],
    'a second room': [0, line('X-302')],
    'a second room beside the first': [0, kept, first, line('X-302')],
    'the same room on two floors': [0, line('Z-0102', 7), line('Z-0201', 7)],
  };
  for (const [name, [count, ...rows]] of Object.entries(cases)) {
    const { similar = 0, errors } = await water.import(sheet(...rows), { dryRun: true });
    expect([name, similar, errors]).toEqual([name, count, []]);
  }
});

test('the form asks about an overlap, a twin or an unlikely year, once', async () => {
  const { clerk, add } = await billPark();
  const doubted = (text) => ({ fieldErrors: { confirmed: expect.stringContaining(text) } });
  await add('water', '90', { roomNum: 'Q-0210' });
  const shorter = { roomNum: 'Q-0210', period: '2024.03.01-2024.03.30' };
  await expect(add('water', '80', shorter)).rejects.toMatchObject(doubted('账期重叠'));
  await expect(add('water', '90', { roomNum: 'Q-0201' })).rejects.toMatchObject(doubted('相似'));
  await expect(add('water', '1', { period: '2062年3月' })).rejects.toMatchObject(doubted('2062'));
  const bill = await add('water', '80', { ...shorter, confirmed: true });
  expect((await clerk.bills.water.edit({ ...bill, cost: '81' })).cost).toBe('81.00');

  await add('meetingRoom', '300');
  await add('meetingRoom', '300', { useTime: '2024-03-05 11:00-13:00' });
  await expect(add('meetingRoom', '1', { useTime: '2024-03-05 10:00-10:30' })).rejects.toThrow(
    '重叠',
  );

  await add('rent', '500');
  await add('rent', '500', { billTypeName: '租金' });
  await add('rent', '500', { billTypeName: '租金', contractNo: '旧-002' });
  await expect(add('rent', '600', { billTypeName: '房租' })).rejects.toThrow('重叠');
});

test('an import warns of a period in 2062 and of a due date years before its period', async () => {
  const { water } = (await billPark()).clerk.bills;
  const rows = [
    line('1', 1, '2062年3月'),
    [...line('2'), '2021-01-15'],
    [...line('3'), '2024-11-20'],
  ];
  expect((await water.import(sheet(...rows), { dryRun: true })).warnings).toMatchObject([
    { row: 2, column: '账期' },
    { row: 3, column: '缴费日期' },
  ]);
});

test("a contract is known in any case and width: another firm's is refused, in the preview too", async () => {
  const { park, clerk, add, companyId } = await billPark();
  const foreign = (await park.rows('contracts')).find((row) => row.companyId !== companyId);
  const lower = foreign.contractNo.toLowerCase();
  const wide = lower.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));
  for (const contractNo of [lower, wide]) {
    await expect(add('rent', '1', { contractNo })).rejects.toThrow('属于另一家企业');
    const file = workbookFile([
      [
        ['企业名称', '账单编号', '合同编号', '账期', '应收金额'],
        [FIRM, 'Z1', contractNo, DECEMBER, 1],
      ],
    ]);
    expect((await clerk.bills.rent.import(file, { dryRun: true })).errors).toMatchObject([
      { row: 2, column: '合同编号' },
    ]);
  }
  const own = await add('rent', '1', { contractNo: wide, companyId: foreign.companyId });
  expect(own.contractNo).toBe(foreign.contractNo);
});
