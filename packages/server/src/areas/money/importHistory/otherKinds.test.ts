import { expect, test } from 'vitest';
import { FIRM } from '../../../platform/imports/testing/previews.ts';
import { workbookFile } from '../../../testing/sheets.ts';
import { freshPark } from '../../../testing/testPark.ts';
import { editOf } from '../contracts/testing/leases.ts';

/** `sheetsOf` picks the kind's calls from the account's client. */
async function importer(account, sheetsOf, header) {
  const park = await freshPark({ companies: 8, months: 1 });
  const api = await park.as(account);
  return {
    park,
    api,
    /** Gives what undoes the import. */
    async importRows(...rows) {
      await sheetsOf(api).import(workbookFile([[header, ...rows]]), { overwrite: true });
      const [record] = (await api.importHistory.list({ fileName: '表格' })).rows;
      return () => api.importHistory.undo(record);
    },
  };
}

test('an undo restores and removes contracts, and leaves an approved one', async () => {
  const { park, api, importRows } = await importer('finance', ({ contracts }) => contracts, [
    '合同编号',
    '企业名称',
    '合同期限',
    '房间号',
    '合同金额',
    '付款周期',
  ]);
  const contract = (no, amount) => [no, FIRM, '2026.04.01-2027.03.31', '南门车位', amount, '年付'];
  const stored = (contractNo) => park.rows('contracts', { contractNo });
  const undoFirst = await importRows(contract('U-1', 100), contract('U-2', 200));
  const undoSecond = await importRows(contract('U-1', 150));
  await api.contracts.decide((await stored('U-2'))[0].id, { state: 1 });

  expect(await undoSecond()).toMatchObject({ restored: 1, left: 0 });
  expect(await stored('U-1')).toMatchObject([{ amount: 10000 }]);
  expect(await undoFirst()).toMatchObject({
    removed: 1,
    skipped: [{ label: 'U-2', reason: expect.stringContaining('审核') }],
  });
  expect(await stored('U-1')).toEqual([]);

  const undoThird = await importRows(contract('U-3', 300));
  const { id: copy } = await api.files.upload(new File(['%PDF-1.4\n%%EOF'], '合同.pdf'));
  const imported = await api.contracts.detail((await stored('U-3'))[0].id);
  await api.contracts.edit(editOf(imported, { fileIds: [copy] }));
  expect(await undoThird()).toMatchObject({ removed: 0, skipped: [{ label: 'U-3' }] });
});

test('an undo takes back the hazards that a sheet added or changed, and tells the company', async () => {
  const { park, importRows } = await importer('safety', ({ inspections }) => inspections, [
    '企业名称',
    '检查日期',
    '隐患问题',
    '隐患类型',
    '整改期限',
  ]);
  const hazard = (what, deadline) => [FIRM, '2024-03-01', what, '消防', deadline];
  const undoFirst = await importRows(hazard('通道堵塞', '2024-03-10'));
  const undoSecond = await importRows(
    hazard('通道堵塞', '2024-03-20'),
    hazard('灭火器过期', '2024-03-20'),
  );
  const [{ id: inspectionId }] = await park.rows('inspections', { checkDate: '2024-03-01' });
  expect(await undoFirst()).toMatchObject({ removed: 0, left: 1 });

  expect(await undoSecond()).toMatchObject({ restored: 1, left: 0 });
  expect(await park.rows('hazards', { inspectionId })).toMatchObject([
    { description: '通道堵塞', deadline: '2024-03-10' },
  ]);
  expect(
    await park.rows('messages', { subjectId: inspectionId, title: '1 项隐患已撤销' }),
  ).not.toEqual([]);
  expect(await undoFirst()).toMatchObject({ removed: 1, left: 0 });
  expect(await park.rows('inspections', { id: inspectionId })).toEqual([]);
});

test('an undo restores and removes equipment', async () => {
  const { park, importRows } = await importer('service', ({ catalogue }) => catalogue.device, [
    '设备名称',
    '型号',
    '设备类型',
    '生产厂家',
    '主要功能',
    '存放地址',
    '使用价格',
    '所属企业',
    '联系人',
    '联系电话',
  ]);
  const [type] = await park.rows('catalogueTypes', {
    id: (await park.rows('catalogueItems', { mark: 'device' }))[0].typeId,
  });
  const device = (price) => [
    '撤销仪',
    'U1',
    type.name,
    '某厂',
    '分析',
    '一楼',
    price,
    FIRM,
    '张三',
    '13800138000',
  ];
  const undoFirst = await importRows(device(10));
  await (
    await importRows(device(20))
  )();
  expect(await park.rows('catalogueItems', { name: '撤销仪' })).toMatchObject([{ price: 1000 }]);
  expect(await undoFirst()).toMatchObject({ removed: 1, left: 0 });
  expect(await park.rows('catalogueItems', { name: '撤销仪' })).toEqual([]);
});
