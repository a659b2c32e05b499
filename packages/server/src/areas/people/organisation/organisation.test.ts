import { expect, test } from 'vitest';
import { sharedPark } from '../../../testing/testPark.ts';
import { NEWCOMER, refusedFields } from '../reviews/testing/applicants.ts';

const park = sharedPark({ companies: 5, months: 1 });
const userOf = (api) => api.accounts.currentUser();
const companyOf = async (api) => (await userOf(api)).companyInfo.id;
const inboxOf = async (api) => (await api.workbench.messages({})).rows.map(({ title }) => title);
const contact = { contactName: '王磊', contactTel: '13900000009', roomIds: [] };

test('departments form a tree without loops, count their branches, and go only when empty', async () => {
  const { departments } = await park.as('admin');
  const top = await departments.add({ name: '研究院' });
  const child = await departments.add({ name: '分析组', parentId: top.id });
  await expect(departments.add({ name: ' 分析组', parentId: top.id })).rejects.toThrow('同名部门');
  const edit = { id: top.id, version: 1, name: '研究中心' };
  await expect(departments.edit({ ...edit, parentId: child.id })).rejects.toThrow('本部门或其下级');
  await departments.edit(edit);
  await expect(departments.edit(edit)).rejects.toThrow('已被他人修改');

  const expert = await park.as('expert');
  const ids = [(await userOf(expert)).id];
  const tenantId = (await userOf(await park.as('tenant1'))).id;
  await expect(departments.assign({ ids: [tenantId], to: child.id })).rejects.toThrow('不属于园区');
  await departments.assign({ ids, to: child.id });
  expect((await departments.tree()).at(-1)).toMatchObject({ name: '研究中心', staffCount: 1 });
  expect((await departments.staff({ departId: top.id })).rows).toMatchObject([{ id: ids[0] }]);
  expect((await expert.means.profile()).person.departmentName).toBe('分析组');
  await expect(departments.delete(top.id)).rejects.toThrow('下级部门');
  await expect(departments.delete(child.id)).rejects.toThrow('还有人员');
  await departments.assign({ ids });
  await departments.delete(child.id);
  expect((await departments.staff({ departId: 'none' })).rows.map(({ id }) => id)).toContain(
    ids[0],
  );
});

test('a company is told its officer, and sees the stewards of its region', async () => {
  const [staff, admin, tenant] = [
    await park.as('service'),
    await park.as('admin'),
    await park.as('tenant2'),
  ];
  const [to, ids] = [(await userOf(admin)).id, [await companyOf(tenant)]];
  const guardId = (await userOf(await park.as('guard'))).id;
  await expect(staff.duties.assignOfficer({ ids, to: guardId })).rejects.toThrow('不能管理企业');
  await staff.duties.assignOfficer({ ids, to });
  expect(await inboxOf(tenant)).toContain('企业服务专员已更新');
  expect(await staff.duties.officers()).toContainEqual(
    expect.objectContaining({ id: to, companies: 1 }),
  );

  const [{ buildingId }] = await park.rows('rooms', { companyId: ids[0] });
  const [{ region }] = await park.rows('buildings', { id: buildingId });
  const { version } = (await staff.duties.regions()).find(({ id }) => id === region);
  await staff.duties.setStewards({ id: region, version, userIds: [guardId] });
  await expect(admin.duties.setStewards({ id: region, version, userIds: [] })).rejects.toThrow(
    '已被他人修改',
  );
  expect((await tenant.means.profile()).parkContacts).toMatchObject([
    { duty: '企业服务专员', realname: '周明远' },
    { duty: '区域负责人', realname: '刘大勇' },
  ]);

  await staff.duties.assignOfficer({ ids });
  expect((await staff.companies.register({ officerId: 'none' })).rows).toMatchObject([
    { id: ids[0] },
  ]);
});

test('an outside company keeps its source, officer and notes when its settlement is approved', async () => {
  const [staff, applicant] = [await park.as('service'), await park.as(NEWCOMER)];
  const source = await staff.companySources.add({ name: '行业展会' });
  await expect(staff.companySources.add({ name: '行业展会 ' })).rejects.toThrow('同名来源');
  const name = '昆明滇澜疫苗有限公司';
  const { id } = await staff.companies.add({
    ...contact,
    name,
    outside: true,
    sourceId: source.id,
    serviceOfficer: '林晓雯',
  });
  await expect(staff.companySources.delete(source.id)).rejects.toThrow('有 1 家企业');
  await expect(staff.companies.moveOut({ id, date: '2026-03-18' })).rejects.toThrow('尚未入驻');
  const totals = async () => [
    (await staff.companies.list({ name })).total,
    (await staff.companies.list({ name, withOutside: true })).total,
    (await staff.companies.register({ name, state: 'outside' })).total,
  ];
  expect(await totals()).toEqual([0, 1, 1]);

  await applicant.settlementDraft.save({ name, creditCode: '9135', area: ['510000'] });
  expect((await applicant.settlementDraft.get()).fields).toMatchObject({
    name,
    creditCode: '9135',
  });
  expect(await staff.settlementDraft.get()).toBeNull();
  const application = await applicant.settlements.apply({
    name,
    creditCode: '91350100M000100Y43',
    legalRepresentative: '王磊',
    establishmentDate: '2020-01-01',
    capital: '100',
    capitalUnit: '万元',
    capitalType: '人民币',
    area: ['510000', '510100', '510107'],
    registerAddr: '科园路1号',
    businessContacts: '王磊',
    businessContactPosition: '经理',
    businessContactTel: '13900000009',
    whetherSettled: false,
    roomIds: [],
  });
  expect(await applicant.settlementDraft.get()).toBeNull();
  expect((await staff.settlements.detail(application.id)).warnings).toEqual([
    expect.stringContaining('园外企业'),
  ]);
  await staff.settlements.decide(application.id, { state: 1 });

  expect(await totals()).toEqual([1, 1, 0]);
  expect(await staff.companies.profile(id)).toMatchObject({
    creditCode: '91350100M000100Y43',
    source: { name: '行业展会' },
    serviceOfficer: '林晓雯',
    superAdmins: [expect.any(String)],
  });
  expect((await staff.companySources.list()).at(-1)).toMatchObject({ outside: 0, settled: 1 });
});

test('a visit waits in the queue from its follow-up date until somebody closes it', async () => {
  const [author, officer] = [await park.as('admin'), await park.as('service')];
  const companyId = await companyOf(await park.as('tenant1'));
  const entry = { companyId, visitDate: '2026-03-17', method: '上门走访', content: '想扩租' };
  expect(
    await refusedFields(author.visitNotes.add({ ...entry, followUpOn: '2026-03-16' })),
  ).toEqual({ followUpOn: '跟进日期不能早于走访日期' });
  await expect(author.visitNotes.add({ ...entry, visitDate: '2026-03-19' })).rejects.toThrow(
    '不能晚于今天',
  );
  const due = async () => (await officer.workbench.pendingCounts()).followUps;
  const before = await due();
  const { id } = await author.visitNotes.add({ ...entry, followUpOn: '2026-03-18' });
  expect(await due()).toBe(before + 1);
  expect(await inboxOf(officer)).toContain('您负责的企业有待跟进的走访');
  await expect(officer.visitNotes.delete(id)).rejects.toThrow('只有本人');

  await officer.visitNotes.followUp({ id, version: 1, result: '已看房', nextOn: '2026-03-19' });
  await expect(author.visitNotes.followUp({ id, version: 1, result: '重复' })).rejects.toThrow(
    '已被他人修改',
  );
  expect(await due()).toBe(before);
  await officer.visitNotes.followUp({ id, version: 2, result: '已签约' });
  await author.visitNotes.edit({ ...entry, id, version: 3, followUpOn: '2026-03-19' });
  const { followUp, timeline } = await officer.visitNotes.detail(id);
  expect([followUp, timeline[2].note]).toEqual(['done', '已签约']);
  await author.visitNotes.delete(id);
  await expect(officer.visitNotes.detail(id)).rejects.toThrow('不存在');
});

test("the merged view has the requests of a company's users and those that staff entered for it, and no others", async () => {
  const [staff, tenant, other] = [
    await park.as('service'),
    await park.as('tenant1'),
    await park.as('tenant2'),
  ];
  const companyId = await companyOf(tenant);
  const demand = { contacts: '唐子墨', tel: '028-85550000', serviceDemand: '汇总测试' };
  const demands = staff.demands.of('equipment');
  await demands.add({ ...demand, companyId });
  await demands.add({ ...demand, companyId: await companyOf(other) });
  const entered = await staff.companySummary.list({ companyId, keyword: '汇总测试' });
  expect(entered.rows).toMatchObject([{ submitter: '林晓雯', stage: 'waiting' }]);

  const { rows, total, stages } = await staff.companySummary.list({ companyId, pageSize: 200 });
  const ids = rows.map(({ id }) => id);
  const idsOf = async (api) =>
    (await api.workbench.applications({ pageSize: 200 })).rows.map(({ id }) => id);
  expect(ids).toEqual(expect.arrayContaining(await idsOf(tenant)));
  expect((await idsOf(other)).filter((id) => ids.includes(id))).toEqual([]);
  expect(Object.values(stages).reduce((sum, count) => sum + count)).toBe(total);
});

test("a company's documents are its own and the service staff's to read", async () => {
  const [tenant, other] = [await park.as('tenant1'), await park.as('tenant2')];
  const file = await tenant.files.upload(new File(['许可'], '许可证.txt'));
  const document = { kind: '生产经营许可', title: '药品生产许可证', fileId: file.id };
  await expect(other.means.addDocument(document)).rejects.toThrow('附件不存在');
  const { id } = await tenant.means.addDocument({ ...document, expiresOn: '2026-03-18' });
  expect((await tenant.means.documents({})).rows[0]).toMatchObject({
    id,
    file,
    validity: 'expiring',
  });
  expect(await (await (await park.as('service')).files.view(file.id)).text()).toBe('许可');
  for (const stranger of [other, await park.as('guard')]) {
    await expect(stranger.files.view(file.id)).rejects.toThrow('不存在');
    expect((await stranger.means.documents({ companyId: await companyOf(tenant) })).total).toBe(0);
  }
  await expect(other.means.deleteDocument(id)).rejects.toThrow('不存在');
  await tenant.means.deleteDocument(id);
  await expect(tenant.files.view(file.id)).rejects.toThrow('不存在');
});
