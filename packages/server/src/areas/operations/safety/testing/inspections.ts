import { paintPng } from '../../../../platform/files/paintPng.ts';

export const photo = async (client) =>
  (await client.files.upload(new File([paintPng(2, 2, () => [9, 9, 9])], 'photo.JPG'))).id;
export const hazard = (dangerDesc, rest) => ({
  dangerDesc,
  dangerType: '消防安全',
  correctDeadline: '2026-03-18',
  ...rest,
});
export const titlesFor = async (where, subjectId, user) =>
  (await where.rows('messages', { subjectId, userId: (await user.accounts.currentUser()).id }))
    .toSorted((a, b) => a.id.localeCompare(b.id))
    .map(({ title }) => title);

export async function inspect(where, checkTime, dangerList) {
  const [staff, tenant] = [await where.as('safety'), await where.as('tenant1')];
  const companyId = (await tenant.accounts.currentUser()).companyInfo.id;
  const { id } = await staff.inspections.add({ companyId, checkTime, dangerList });
  return { staff, tenant, companyId, record: await staff.inspections.detail(id) };
}

export const answer = async (tenant, { id, version }) =>
  tenant.hazards.answer({ id, version, note: '已整改', fileIds: [await photo(tenant)] });
