import { BILL_FAMILIES } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { cellsOf, workbookFile } from '../../../testing/sheets.ts';
import { billPark, MARCH, particulars } from './testing/billPark.ts';

const COMPANY = '成都犇鑫生物科技有限公司';
const headersOf = async (file) => (await cellsOf(file))[0].map(({ v }) => v);

test.each(BILL_FAMILIES)(
  '%s: added, exported, deleted and imported, a bill is the same',
  async (family) => {
    const { clerk, add } = await billPark();
    const bills = clerk.bills[family];
    const added = await add(family, '1234.5', { state: family === 'rent' ? '已结清' : '已支付' });
    expect(added).toMatchObject({
      ...particulars[family],
      cost: '1234.50',
      remainingAmount: '0.00',
    });
    await expect(add(family, '1', { billNo: added.billNo })).rejects.toMatchObject({
      kind: 'conflict',
    });

    const everything = await bills.export({});
    const { total } = await bills.list({});
    expect(await bills.import(everything)).toMatchObject({
      unchanged: total,
      errors: [],
      warnings: [],
    });
    expect(await headersOf(everything)).toEqual(
      expect.arrayContaining(await headersOf(await bills.template())),
    );

    const file = await bills.export(MARCH);
    await bills.edit({ ...added, state: family === 'rent' ? '未付款' : '未支付' });
    await bills.delete([added.id]);
    expect(await bills.import(file)).toMatchObject({ created: 1, total: '1234.50' });
    const [imported] = (await bills.list(MARCH)).rows;
    expect(imported).toEqual({ ...added, id: imported.id, version: 1, paidByImport: true });
  },
);

test('each family requires its own fields and ignores the others', async () => {
  const { add } = await billPark();
  await expect(add('meetingRoom', '1', { roomName: '', useTime: null })).rejects.toMatchObject({
    fieldErrors: { roomName: '请输入会议室名称', useTime: '请选择使用时间' },
  });
  await expect(add('device', '-1')).rejects.toThrow('费用不能为负数');
  await expect(add('ground', '1', { companyId: 'none' })).rejects.toThrow('请选择企业');
  await expect(add('water', '1', { state: '部分结清' })).rejects.toThrow('缴费状态只能是');
  expect(await add('ground', '1', { usage: '5', contractNo: 'X' })).not.toHaveProperty('usage');
});

test('meeting rooms filter by day, and rent by period key and contract number', async () => {
  const { clerk, add } = await billPark();
  await add('meetingRoom', '1');
  const onDay = async (day) => (await clerk.bills.meetingRoom.list({ day })).total;
  expect([await onDay('2024-03-05'), await onDay('2024-03-06')]).toEqual([1, 0]);

  const dues = { 10: '2026-03-18', 20: '2026-03-17', 30: '2026-04-01' };
  for (const payDate of Object.values(dues)) await add('rent', '5', { payDate, confirmed: true });
  await add('rent', '0', { payDate: '2026-01-01' });
  for (const [periodKey, payDate] of Object.entries({ ...dues, 40: '2026-01-01' })) {
    const { rows } = await clerk.bills.rent.list({
      periodKey: Number(periodKey),
      contractNo: '旧-',
    });
    expect(rows).toMatchObject([{ payDate, overdueDays: periodKey === '20' ? 1 : 0 }]);
  }
});

test('a rent bill is edited under either name of its amount, and never under a contract of another company', async () => {
  const { park, clerk, add, companyId } = await billPark();
  const edited = await clerk.bills.rent.edit({ ...(await add('rent', '5')), theoryAmount: '6' });
  expect((await clerk.bills.rent.edit({ ...edited, cost: '7' })).theoryAmount).toBe('7.00');

  const { contractNo } = (await park.rows('contracts')).find((row) => row.companyId !== companyId);
  await expect(add('rent', '1', { contractNo })).rejects.toThrow('属于另一家企业');
  const sheet = workbookFile([
    [
      ['企业名称', '账单编号', '合同编号', '账期', '应收金额'],
      [COMPANY, 'Z1', contractNo, '2024年3月', 1],
    ],
  ]);
  await expect(clerk.bills.rent.import(sheet)).rejects.toThrow('属于另一家企业');
});

test('a rent sheet may say how much was paid, but not contradict itself', async () => {
  const { clerk } = await billPark();
  const sheet = (...rows) =>
    workbookFile([
      [
        ['承租方', '单号', '租期', '租金', '实收金额', '状态'],
        ...rows.map((row, index) => [COMPANY, `Z${index}`, '2024年3月', 30_000, ...row]),
      ],
    ]);
  await expect(clerk.bills.rent.import(sheet([null, '部分结清']))).rejects.toThrow(
    '须填写已收金额',
  );
  await expect(clerk.bills.rent.import(sheet([12_000, '已结清']))).rejects.toThrow('应为部分结清');

  await clerk.bills.rent.import(
    sheet([12_000, '部分付款'], [null, '已付'], [30_500, null], [null, null]),
    { allowSimilar: true },
  );
  expect((await clerk.bills.rent.list(MARCH)).rows.map(({ state }) => state)).toEqual([
    '部分结清',
    '已结清',
    '待退款',
    '未付款',
  ]);
});

test('a sheet whose headers say water is not taken for electricity', async () => {
  const { clerk } = await billPark();
  const sheet = workbookFile([
    [
      ['企业名称', '房间号', '账期', '用水量', '水费'],
      [COMPANY, '0101', '2024年3月', 2, 9],
    ],
  ]);
  await expect(clerk.bills.wattage.import(sheet)).rejects.toThrow('未导入任何数据');
  expect((await clerk.bills.water.import(sheet)).created).toBe(1);
});

test('a meeting keeps the time of day of a date cell', async () => {
  const { clerk } = await billPark();
  const rows = [
    ['企业', '会议室', '使用时间', '费用'],
    ...[45_356.375, 45_356.625].map((time) => [COMPANY, '一号', time, 100]),
  ];
  await clerk.bills.meetingRoom.import(
    workbookFile([rows], (sheet) => (sheet.C2.z = 'yyyy/m/d h:mm')),
  );
  expect((await clerk.bills.meetingRoom.list(MARCH)).rows.map(({ useTime }) => useTime)).toEqual([
    '2024-03-05 09:00',
    '2024-03-05 15:00',
  ]);
});

test("a contract's whole number lists that contract alone, and a part of it lists all that hold it", async () => {
  const { park, clerk } = await billPark();
  const { rent } = clerk.bills;
  const [bill] = (await rent.list({})).rows;
  const own = (await rent.list({ contractNo: bill.contractNo })).total;
  await park.store.write((db) =>
    db
      .updateTable('bills')
      .set({ contractNo: `${bill.contractNo}0` })
      .where('id', '=', bill.id)
      .execute(),
  );
  expect((await rent.list({ contractNo: bill.contractNo })).total).toBe(own - 1);
  expect((await rent.list({ contractNo: bill.contractNo.slice(1) })).total).toBe(own);
});
