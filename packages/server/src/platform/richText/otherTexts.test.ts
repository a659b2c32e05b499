import { expect, test } from 'vitest';
import { NEWCOMER, uploadPicture } from '../../areas/people/reviews/testing/applicants.ts';
import { sharedPark } from '../../testing/testPark.ts';

const park = sharedPark();
const sees = async (username, id) =>
  (await park.as(username)).files.view(id).then(Boolean, () => false);
const isOpen = (id) =>
  park
    .client()
    .site.file({ id })
    .then(Boolean, () => false);

test("an activity's picture passes to its correction, and opens with the approval", async () => {
  const [tenant, reviewer] = [await park.as('tenant1'), await park.as('service')];
  const picture = await uploadPicture(tenant, '海报.png');
  const draft = {
    title: '沙龙',
    location: '报告厅',
    eventDate: '2026-03-19',
    applyDeadline: '2026-03-18',
    peopleLimit: 5,
    needsIdcard: false,
    content: `<p><img data-file="${picture}"></p>`,
  };
  const readers = () =>
    Promise.all(['tenant1', 'service', 'tenant2'].map((one) => sees(one, picture)));
  const { id: previousId } = await tenant.activities.add(draft);
  expect(await readers()).toEqual([true, true, false]);
  await reviewer.activities.decide(previousId, { state: -1, reason: '请改地点' });
  const { id } = await tenant.activities.add({ ...draft, previousId });
  await reviewer.activities.decide(id, { state: 1 });
  expect([...(await readers()), await isOpen(picture)]).toEqual([true, true, true, false]);
});

test("a provider's picture opens with its listing, and its licence does not", async () => {
  const [applicant, reviewer] = [await park.as(NEWCOMER), await park.as('service')];
  const picture = await uploadPicture(applicant, '门面.png');
  const files = { other: [] };
  for (const slot of ['form', 'licence', 'honour', 'honest'])
    files[slot] = [await uploadPicture(applicant, `${slot}.png`)];
  const { id } = await applicant.providers.apply({
    companyName: '成都明鉴计量有限公司',
    businessContactTel: '13900000001',
    typeIds: ['testing-2'],
    industry: '计量',
    detail: `<p>上门校准<img data-file="${picture}"></p>`,
    files,
  });
  expect([await sees('service', picture), await sees('tenant1', picture)]).toEqual([true, false]);
  await reviewer.providers.decide(id, { state: 1 });
  expect([await sees('tenant1', picture), await sees('tenant1', files.licence[0])]).toEqual([
    true,
    false,
  ]);
});
