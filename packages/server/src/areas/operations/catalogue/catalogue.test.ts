import { expect, test } from 'vitest';
import { paintPng } from '../../../platform/files/paintPng.ts';
import { cellsOf, workbookFile } from '../../../testing/sheets.ts';
import { sharedPark } from '../../../testing/testPark.ts';

const park = sharedPark({ companies: 4, months: 1 });
const OWNER = '岷澜医药（成都）有限公司';
const contact = { contactName: '王小明', contactNum: '028-85551234' };
const slot = (from, to, date = '2026-04-01') => ({ ...contact, date, from, to });
const accept = { state: 1 };
const picture = async (staff, name = '照片.png') =>
  (await staff.files.upload(new File([paintPng(2, 2, () => [0, 0, 0])], name))).id;

async function deviceDraft(staff, name) {
  const [type] = await staff.catalogue.device.types();
  const [owner] = await park.rows('companies', { name: OWNER });
  return {
    ...contact,
    name,
    num: 'Ｘ-1  Pro',
    typeId: type.id,
    buildCompany: '锦仪科学',
    mainFunc: '定量， 定性、定量,',
    address: '0101',
    price: '12.5',
    companyId: owner.id,
    detail: '=第一行\n\n  第二行',
    img: [await picture(staff)],
  };
}

async function withDevice(name) {
  const [staff, tenant, owner] = await Promise.all(
    ['service', 'tenant1', 'tenant2'].map((user) => park.as(user)),
  );
  const draft = await deviceDraft(staff, name);
  const { id } = await staff.catalogue.device.add(draft);
  const order = async (...times) =>
    (await tenant.catalogue.device.order({ itemId: id, ...slot(...times) })).id;
  const listed = async () => (await staff.catalogue.device.list({ name })).rows[0];
  return { staff, tenant, owner, devices: staff.catalogue.device, draft, id, order, listed };
}

test('an item is validated when added and edited, and a stale edit is refused', async () => {
  const { staff, devices, draft, id, listed } = await withDevice('核磁共振仪');
  expect(await listed()).toMatchObject({
    mainFunc: ['定量', '定性'],
    price: '12.50',
    belongCompany: OWNER,
    available: true,
    img: [{ name: '照片.png' }],
  });
  await expect(devices.add(draft)).rejects.toThrow('所属企业、设备名称和型号与之相同');

  const edit = { ...draft, id, version: 1 };
  const [major] = await staff.catalogue.service.types();
  const note = (await staff.files.upload(new File(['说明'], '说明.txt'))).id;
  for (const [change, message] of [
    [{ num: ' ' }, '请输入型号'],
    [{ mainFunc: '，' }, '请输入主要功能'],
    [{ img: [] }, '请上传图片'],
    [{ img: [note] }, '只能上传jpg'],
    [{ typeId: major.id }, '设备类型不存在'],
    [{ price: '-1' }, '不能为负数'],
  ])
    await expect(devices.edit({ ...edit, ...change })).rejects.toThrow(message);
  await devices.edit({ ...edit, price: '20' });
  await expect(devices.edit(edit)).rejects.toThrow('已被他人修改');
  await expect(staff.catalogue.service.setAvailable(id, false)).rejects.toMatchObject({
    kind: 'notFound',
  });
});

test('what is off the shelf cannot be seen or booked, nor its picture fetched', async () => {
  const { tenant, devices, draft, id, order } = await withDevice('圆二色谱仪');
  const shelf = async () =>
    (await tenant.catalogue.device.shelf({ name: '圆二色', available: '0' })).total;
  expect(await shelf()).toBe(1);
  expect((await tenant.files.view(draft.img[0])).size).toBeGreaterThan(0);
  await devices.setAvailable(id, false);
  expect(await shelf()).toBe(0);
  await expect(order('9', '10')).rejects.toThrow('已下架');
  await expect(tenant.files.view(draft.img[0])).rejects.toMatchObject({ kind: 'notFound' });
});

test('a service needs a minor category under its major one, and a category in use stays', async () => {
  const staff = await park.as('service');
  const types = staff.catalogueTypes;
  const major = (await types.add({ tag: 3, name: '人力资源' })).id;
  const minor = (await types.add({ tag: 3, parentId: major, name: '招聘' })).id;
  await expect(types.add({ tag: 3, name: '人力 资源' })).rejects.toThrow('已有同名的分类');
  await expect(types.add({ tag: 3, parentId: minor, name: '校招' })).rejects.toThrow(
    '只有服务大类',
  );

  const draft = {
    ...(await deviceDraft(staff, '猎头')),
    tag: 3,
    mainTypeId: major,
    subTypeId: minor,
  };
  const services = staff.catalogue.service;
  await expect(services.add({ ...draft, tag: 1 })).rejects.toThrow('没有这个小类');
  const { id } = await services.add(draft);
  await types.rename({ id: minor, version: 1, name: '高端招聘' });
  expect((await services.list({ typeId: major })).rows).toMatchObject([
    { id, mainTypeName: '人力资源', subTypeName: '高端招聘' },
  ]);
  await expect(types.delete(major)).rejects.toThrow('请先删除该大类下的小类');
  await expect(types.delete(minor)).rejects.toThrow('还有 1 项');
  await services.delete([id]);
  await types.delete(minor);
  expect((await services.restore([id])).skipped).toMatchObject([{ reason: '所属分类已被删除' }]);
});

test('of overlapping requests accepted at once only one stands, and back-to-back ones both do', async () => {
  const { staff, tenant, owner, id, order } = await withDevice('质谱成像仪');
  const rivals = [await order('9', '11'), await order('10', '12'), await order('10:30', '10:45')];
  expect((await owner.orders.detail(rivals[0])).warnings[0]).toContain('另有 2 个');
  const results = await Promise.allSettled(
    rivals.map((rival, index) => (index ? owner : staff).orders.decide(rival, accept)),
  );
  expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
  expect(results.find(({ reason }) => reason).reason.message).toContain('已给了其他预约');

  const [taken] = await tenant.orders.taken({ id, date: '2026-04-01' });
  await expect(order('8', '13')).rejects.toThrow('已被预约');
  await owner.orders.decide(await order(taken.endTime.slice(11), '13'), accept);
  await tenant.orders.cancel(rivals[results.findIndex(({ reason }) => !reason)]);
  await owner.orders.decide(await order('8', taken.endTime.slice(11)), accept);
  expect(await tenant.orders.taken({ id, date: '2026-04-01' })).toHaveLength(2);
});

test('only the owner or staff decide, once; only the applicant cancels; each side is told', async () => {
  const { staff, tenant, owner, order } = await withDevice('激光粒度仪');
  const id = await order('9', '10');
  expect(await tenant.orders.detail(id)).toMatchObject({
    canDecide: false,
    canCancel: true,
    ownerCompany: OWNER,
  });
  await expect(tenant.orders.decide(id, accept)).rejects.toMatchObject({ kind: 'notFound' });
  await expect(owner.orders.cancel(id)).rejects.toThrow('只有申请人');
  await expect(owner.orders.decide(id, { state: -1, reason: ' ' })).rejects.toThrow('请输入原因');
  await owner.orders.decide(id, { state: -1, reason: '设备检修' });
  await expect(staff.orders.decide(id, accept)).rejects.toThrow(/已由.+于 2026-03-18 10:00 拒绝/);
  await expect(tenant.orders.cancel(id)).rejects.toMatchObject({ kind: 'conflict' });

  expect(
    (await park.rows('messages', { subjectId: id })).map(({ title, link }) => `${title} ${link}`),
  ).toEqual(
    expect.arrayContaining([
      `设备预约待处理 /equipOrderManage?id=${id}`,
      `设备预约已拒绝 /myOrders?id=${id}`,
    ]),
  );
  expect((await tenant.workbench.applications({ keyword: '激光粒度仪' })).rows).toMatchObject([
    { stage: 'refused', note: '设备检修' },
  ]);
  const found = await staff.orders.list({ mark: 'device', searchValue: '犇鑫', status: 2 });
  expect(found.rows[0]).toMatchObject({ id, reason: '设备检修' });
  expect((await tenant.orders.list({ searchValue: '激光' })).total).toBe(0);
});

test('deleting a booked item takes it off the shelf, and orders keep its name and price', async () => {
  const { staff, tenant, devices, draft, id, order, listed } = await withDevice('热重分析仪');
  const orderId = await order('9', '10');
  await devices.edit({ ...draft, id, version: 1, name: '热重分析仪二号', price: '99' });
  expect(await devices.delete([id, 'none'])).toMatchObject({
    done: [],
    skipped: [{ reason: '还有未完成的预约，已改为下架' }, { id: 'none' }],
  });
  expect(await listed()).toMatchObject({ available: false });
  await tenant.orders.cancel(orderId);
  expect((await devices.delete([id])).done).toEqual([id]);
  expect(await listed()).toBeUndefined();
  expect(await tenant.orders.detail(orderId)).toMatchObject({
    title: '热重分析仪',
    price: '12.50',
    status: 3,
  });

  const counts = (startM, endM) => staff.orders.counts({ name: '热重', startM, endM });
  const sums = { orders: 1, pending: 0, accepted: 0, rejected: 0, cancelled: 1 };
  expect(await counts('2026.03', '2026.03')).toMatchObject({
    total: 1,
    sums,
    rows: [{ id, ...sums }],
  });
  expect(await counts('2026.01', '2026.02')).toMatchObject({ total: 0, rows: [] });
  expect(
    (await cellsOf(await staff.orders.exportCounts({ name: '热重' })))[1].map(({ v }) => v),
  ).toEqual(['热重分析仪二号', '设备', OWNER, 1, 0, 0, 0, 1, 0]);
  expect((await devices.restore([id])).done).toEqual([id]);
});

test.each(['device', 'service'])('the %s export imports again unchanged', async (mark) => {
  const items = (await withDevice(`'@往返　${mark}`)).staff.catalogue[mark];
  const { total } = await items.list({});
  const exported = await items.export({});
  expect(await items.import(exported)).toMatchObject({
    errors: [],
    warnings: [],
    created: 0,
    changed: 0,
    unchanged: total,
  });
  const headers = async (file) => (await cellsOf(file))[0].map(({ v }) => v);
  expect(await headers(await items.template())).toEqual(await headers(exported));
});

test('a foreign sheet is previewed with its faults, and overwrites only with consent', async () => {
  const services = (await park.as('service')).catalogue.service;
  const header = [
    '所属公司',
    '名称',
    '类别',
    '大类',
    '小类',
    '收费标准（万元）',
    '负责人',
    '电话',
    '是否上架',
  ];
  const row = (name, minor, price = 1.2, phone = 13_800_000_000) => [
    '岷澜医药(成都)有限公司',
    name,
    '研发服务',
    '药物发现',
    minor,
    price,
    '王小明',
    phone,
    '否',
  ];
  const sheet = (...rows) => workbookFile([[['服务清单'], header, ...rows]]);
  const faulty = sheet(
    row('靶点筛选', '活性筛选'),
    row('乙', '专利代理'),
    row('丙', '没有的'),
    row('丁', '活性筛选', 1, '12'),
  );
  expect((await services.import(faulty, { dryRun: true })).errors).toMatchObject([
    { row: 4, column: '服务小类' },
    { row: 5, column: '服务小类' },
    { row: 6, column: '联系电话' },
  ]);
  await expect(services.import(faulty)).rejects.toThrow('未导入任何数据');
  expect(await services.import(faulty, { skipFaulty: true })).toMatchObject({ created: 1 });

  const listed = async () => (await services.list({ name: '靶点' })).rows[0];
  const item = await listed();
  expect(item).toMatchObject({
    price: '12000.00',
    available: false,
    imported: true,
    contactNum: '13800000000',
  });
  await services.edit({ ...item, detail: '导入后补充', img: [] });
  const dearer = sheet(row('靶点筛选', '化合物合成', 2));
  await expect(services.import(dearer)).rejects.toThrow('须确认覆盖');
  await services.import(dearer, { overwrite: true });
  expect(await listed()).toMatchObject({
    price: '20000.00',
    subTypeName: '化合物合成',
    detail: '导入后补充',
  });
});

test('a slot that has passed is not accepted, and one that has begun is cancelled only by staff', async () => {
  const { staff, tenant, owner, order } = await withDevice('差示量热仪');
  await expect(order('9', '11', '2026-03-18')).rejects.toThrow('开始时间已过');
  const [missed, begun] = [
    await order('10', '10:20', '2026-03-18'),
    await order('10:20', '12', '2026-03-18'),
  ];
  await owner.orders.decide(begun, accept);
  park.passMinutes(20);
  await expect(owner.orders.decide(missed, accept)).rejects.toThrow('预约时段已过');
  await expect(tenant.orders.cancel(begun)).rejects.toThrow('已开始');
  await staff.orders.cancel(begun);
});
