import { expect, test } from 'vitest';
import { freshPark } from '../../../testing/testPark.ts';
import { NEWCOMER, uploadPicture } from './testing/applicants.ts';

/** An employee of tenant2's company has had it listed, with their own mobile. */
async function listedByEmployee() {
  const park = await freshPark();
  const [{ companyId }] = await park.rows('users', { username: 'tenant2' });
  const [{ id: userId }] = await park.rows('users', { username: NEWCOMER });
  await park.store.write(async (db) => {
    await db.updateTable('users').set({ companyId }).where('id', '=', userId).execute();
    await db
      .updateTable('userRoles')
      .set({ role: 'member' })
      .where('userId', '=', userId)
      .execute();
  });
  const [employee, boss, service] = await Promise.all(
    [NEWCOMER, 'tenant2', 'service'].map((login) => park.as(login)),
  );
  const licence = await uploadPicture(employee);
  const offer = {
    companyName: '岷澜医药（成都）有限公司',
    businessContactTel: NEWCOMER,
    typeIds: ['testing-2'],
    industry: '计量',
    detail: '<p>上门校准</p>',
  };
  const files = { form: [licence], licence: [licence], honour: [licence], honest: [licence] };
  const { id } = await employee.providers.apply({ ...offer, files });
  await service.providers.decide(id, { state: 1 });
  return { park, employee, boss, service, companyId, userId, id, offer, licence };
}

test("an employee's application, licence and listing stay with the company when they leave", async () => {
  const { park, boss, service, companyId, userId, id, offer, licence } = await listedByEmployee();
  await boss.companyUsers.unbind({ userId });
  const leaver = await park.as(NEWCOMER);
  expect(await leaver.providers.mine()).toEqual([]);
  expect((await leaver.workbench.applications({})).total).toBe(0);
  await expect(leaver.files.download(licence)).rejects.toMatchObject({ kind: 'notFound' });
  await expect(leaver.providers.edit({ ...offer, id, version: 2 })).rejects.toMatchObject({
    kind: 'notFound',
  });
  expect((await leaver.workbench.messages({})).rows).toContainEqual(
    expect.objectContaining({ title: '服务商申请已通过', link: null }),
  );

  expect(await boss.providers.mine()).toContainEqual(expect.objectContaining({ id }));
  expect((await boss.files.download(licence)).name).toBe('标志.png');
  const { contactTel } = await service.companies.profile(companyId);
  expect(await boss.providers.listing(id)).toMatchObject({
    businessContactTel: contactTel,
    editable: true,
  });
  expect(
    await park.rows('messages', { subjectId: id, title: '服务商经办人已离开企业' }),
  ).not.toEqual([]);
  const summary = await service.companySummary.list({ companyId, pageSize: 200 });
  expect(summary.rows.map((request) => request.id)).toContain(id);
});

test("a deleted employee's mobile leaves the listing too", async () => {
  const { boss, userId, id } = await listedByEmployee();
  await boss.companyUsers.delete({ userId });
  expect((await boss.providers.listing(id)).businessContactTel).not.toBe(NEWCOMER);
});

test('the company or the park corrects a listing, and only the park its name', async () => {
  const { park, boss, service, id, offer } = await listedByEmployee();
  const edit = { ...offer, id, version: 1, businessContactTel: '028-85550000' };
  const stranger = await park.as('tenant1');
  await expect(stranger.providers.edit(edit)).rejects.toMatchObject({ kind: 'notFound' });
  await expect(boss.providers.edit({ ...edit, companyName: '乙公司' })).rejects.toThrow(
    '请联系园区',
  );
  await boss.providers.edit(edit);
  await expect(service.providers.edit(edit)).rejects.toMatchObject({ kind: 'conflict' });
  const renaming = { ...edit, version: 2, companyName: '成都犇鑫生物科技有限公司' };
  await expect(service.providers.edit(renaming)).rejects.toThrow('已有同名企业');
  await service.providers.edit({ ...renaming, companyName: '岷澜检测' });
  expect(await stranger.providers.listing(id)).toMatchObject({
    companyName: '岷澜检测',
    businessContactTel: '028-85550000',
    editable: false,
  });
});
