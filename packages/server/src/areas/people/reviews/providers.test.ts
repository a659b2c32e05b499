import { expect, test } from 'vitest';
import { freshPark } from '../../../testing/testPark.ts';
import { NEWCOMER, refusedFields, REJECTED, uploadPicture } from './testing/applicants.ts';

const NAME = '成都明鉴计量有限公司';

async function formOf(api) {
  const files = { other: [] };
  for (const slot of ['form', 'licence', 'honour', 'honest'])
    files[slot] = [await uploadPicture(api, `${slot},1.png`)];
  return {
    companyName: NAME,
    businessContactTel: '13900000001',
    typeIds: ['business-2', 'testing-2'],
    industry: '计量',
    detail: '<p onclick="x()">上门<strong>校准</strong><script>x()</script></p>',
    files,
  };
}

async function applying() {
  const park = await freshPark();
  const [api, reviewer, tenant] = await Promise.all(
    [NEWCOMER, 'service', 'tenant1'].map((login) => park.as(login)),
  );
  return { park, api, reviewer, tenant, form: await formOf(api) };
}

test('apply, be rejected, replace one file, and enter the directory', async () => {
  const { park, api, reviewer, tenant, form } = await applying();
  const first = await api.providers.apply(form);
  expect(await reviewer.workbench.pendingCounts()).toMatchObject({ providers: 3 });
  expect(await reviewer.providers.detail(first.id)).toMatchObject({
    detail: '<p>上门<strong>校准</strong></p>',
    types: [
      { name: '检测与注册', children: [{ name: '计量校准' }] },
      { name: '企业服务', children: [{ name: '法律服务' }] },
    ],
    files: { licence: [{ name: 'licence,1.png' }], other: [] },
  });
  await reviewer.providers.decide(first.id, { state: -1, reason: '执照模糊' });
  await expect(tenant.providers.listing(first.id)).rejects.toMatchObject({ kind: 'notFound' });

  park.passMinutes(5);
  const files = { ...form.files, licence: [await uploadPicture(api, '新执照.png')] };
  const { id } = await api.providers.apply({ ...form, files, previousId: first.id });
  await reviewer.providers.decide(id, { state: 1 });
  expect(await api.providers.mine()).toMatchObject([
    { auditState: 1, files: { licence: [{ name: '新执照.png' }], form: [{ name: 'form,1.png' }] } },
    { auditOpinion: '执照模糊', files: { licence: [{ name: 'licence,1.png' }] } },
  ]);
  expect((await reviewer.files.download(files.form[0])).name).toBe('form,1.png');
  expect((await tenant.providers.directory({ type: 'testing' })).rows).toMatchObject([{ id }]);
  await expect(tenant.files.download(files.licence[0])).rejects.toMatchObject({ kind: 'notFound' });
  expect((await tenant.providers.mine()).map((own) => own.companyName)).not.toContain(NAME);
});

test('needs four kinds of file, a type, and an introduction that survives cleaning', async () => {
  const { api, form } = await applying();
  const refused = (changes) => refusedFields(api.providers.apply({ ...form, ...changes }));
  expect(await refused({ files: { form: form.files.form }, typeIds: [] })).toEqual({
    typeIds: '请选择服务类型',
    'files.licence': '请上传营业执照',
    'files.honour': '请上传服务资质证明',
    'files.honest': '请上传信用截图',
  });
  expect(await refused({ detail: '<p><script>x()</script></p>' })).toEqual({
    detail: '请输入服务介绍',
  });
});

test('a company enters the directory once, even from two approvals at the same time', async () => {
  const { park, api, reviewer, form } = await applying();
  const other = await park.as(REJECTED);
  const both = [await api.providers.apply(form), await other.providers.apply(await formOf(other))];
  await Promise.allSettled(both.map(({ id }) => reviewer.providers.decide(id, { state: 1 })));
  expect((await reviewer.providers.directory({ name: NAME })).total).toBe(1);
  expect((await reviewer.providers.list({ name: NAME, auditState: 0 })).total).toBe(1);
});

test('a suspended provider is hidden from companies, and cannot come back by applying', async () => {
  const { park, api, reviewer, tenant, form } = await applying();
  const { id } = await api.providers.apply(form);
  await reviewer.providers.decide(id, { state: 1 });
  await reviewer.providers.suspend({ id, reason: '资质到期' });
  expect((await tenant.providers.directory({ state: 'suspended' })).total).toBe(0);
  await expect(tenant.providers.listing(id)).rejects.toMatchObject({ kind: 'notFound' });
  await expect(api.providers.apply(form)).rejects.toThrow('已有同名企业');
  expect(await park.rows('messages', { subjectId: id, title: '服务商资格已停用' })).toHaveLength(1);

  await reviewer.providers.restore(id);
  await expect(reviewer.providers.restore(id)).rejects.toMatchObject({ kind: 'conflict' });
  expect(await tenant.providers.listing(id)).toMatchObject({ suspension: null });
});

test('a picture in an introduction is shown to those who see the listing', async () => {
  const { api, reviewer, tenant, form } = await applying();
  const [first, second] = [await uploadPicture(api), await uploadPicture(api)];
  const { id } = await api.providers.apply({ ...form, detail: `<img data-file="${first}">` });
  await expect(tenant.files.download(first)).rejects.toMatchObject({ kind: 'notFound' });
  await reviewer.providers.decide(id, { state: 1 });
  expect((await tenant.files.download(first)).name).toBe('标志.png');
  await api.providers.edit({ ...form, id, version: 1, detail: `<img data-file="${second}">` });
  expect((await tenant.files.download(second)).name).toBe('标志.png');
});
