import { expect, test } from 'vitest';
import { cellsOf } from '../../../testing/sheets.ts';
import { freshPark, sharedPark } from '../../../testing/testPark.ts';

const size = { companies: 4, months: 1 };
const shared = sharedPark(size);
const APPROVE = { state: 1 };

async function roadshow(pitchLimit, { park = shared, approve = true } = {}) {
  const { activities } = await park.as('service');
  const { id } = await activities.add({
    title: '春季路演',
    location: '路演厅',
    eventDate: '2026-03-19',
    applyDeadline: '2026-03-18',
    peopleLimit: 50,
    pitchLimit,
    content: '<p>欢迎</p>',
  });
  if (approve) await activities.decide(id, APPROVE);
  return id;
}

async function pitch(client, activityId, changes = {}) {
  const file = await client.files.upload(new File(['计划'], 'BP.txt'));
  const { id } = await client.roadshows.apply({
    activityId,
    projectName: '口服胰岛素',
    round: 'A轮',
    amount: '4321.5',
    introduction: '未公开的技术细节',
    speaker: '王小明',
    tel: '13800000000',
    fileIds: [file.id],
    ...changes,
  });
  return { id, fileId: file.id };
}

test('a rejected pitch is corrected with its file, and once approved shows only its name', async () => {
  const [tenant, staff, visitor] = [
    await shared.as('tenant1'),
    await shared.as('service'),
    shared.client(),
  ];
  const activityId = await roadshow(2);
  const first = await pitch(tenant, activityId);
  await expect(pitch(tenant, activityId)).rejects.toThrow('已申请本场路演');
  await staff.roadshows.decide(first.id, { state: -1, reason: '请补充数据' });
  expect((await tenant.workbench.messages({})).rows[0].body).toContain('请补充数据');

  const { id } = await pitch(tenant, activityId, { fileIds: [first.fileId] });
  expect((await visitor.roadshows.publicDetail(activityId)).lineUp).toEqual([]);
  await staff.roadshows.decide(id, APPROVE);
  await expect(staff.roadshows.decide(id, APPROVE)).rejects.toThrow('已由林晓雯');

  expect((await visitor.roadshows.publicDetail(activityId)).lineUp).toEqual([
    { id, projectName: '口服胰岛素', companyName: '成都犇鑫生物科技有限公司', round: 'A轮' },
  ]);
  expect(await tenant.activities.publishedDetail(activityId)).toMatchObject({
    pitched: true,
    pitchNum: 1,
  });
  const [, row] = await cellsOf(
    await staff.roadshows.export({ keyword: '胰岛素', state: 'approved' }),
  );
  expect(row[5]).toMatchObject({ t: 'n', v: 4321.5 });
});

test('the business plan is for its company and the reviewers alone', async () => {
  const { id, fileId } = await pitch(await shared.as('tenant1'), await roadshow(2));
  for (const username of ['tenant1', 'service'])
    expect(await (await (await shared.as(username)).files.download(fileId)).text()).toBe('计划');
  for (const username of ['tenant2', 'editor', 'bank1'])
    await expect((await shared.as(username)).files.download(fileId)).rejects.toThrow(/不存在|权限/);

  const other = await shared.as('tenant2');
  await expect(other.roadshows.ownDetail(id)).rejects.toThrow('不存在');
  await expect(other.roadshows.withdraw(id)).rejects.toThrow('不存在');
  await expect(pitch(other, await roadshow(2), { fileIds: [fileId] })).rejects.toThrow(
    '附件不存在',
  );
});

test('two approvals for the last place fill it once, and a withdrawal frees it', async () => {
  const tenants = [await shared.as('tenant1'), await shared.as('tenant2')];
  const { roadshows } = await shared.as('service');
  const activityId = await roadshow(1);
  const pitches = await Promise.all(tenants.map((tenant) => pitch(tenant, activityId)));
  const results = await Promise.allSettled(pitches.map(({ id }) => roadshows.decide(id, APPROVE)));
  const loser = results.findIndex(({ reason }) => reason?.message === '路演名额已满，不能通过');
  expect(results[1 - loser].status).toBe('fulfilled');
  expect(await shared.rows('messages', { subjectId: pitches[loser].id })).toEqual([]);

  await tenants[1 - loser].roadshows.withdraw(pitches[1 - loser].id);
  await expect(roadshows.decide(pitches[1 - loser].id, APPROVE)).rejects.toThrow('已被企业撤回');
  await roadshows.decide(pitches[loser].id, APPROVE);
  expect((await roadshows.publicDetail(activityId)).pitchNum).toBe(1);
});

test('only a published roadshow takes pitches and shows to visitors', async () => {
  const [tenant, { roadshows }] = [await shared.as('tenant1'), shared.client()];
  const [ordinary, unpublished] = [
    await roadshow(undefined),
    await roadshow(2, { approve: false }),
  ];
  await expect(pitch(tenant, ordinary)).rejects.toThrow('该活动不是路演');
  await expect(pitch(tenant, unpublished)).rejects.toThrow('不存在');
  await expect(pitch(tenant, await roadshow(2), { fileIds: [] })).rejects.toThrow(
    '请上传商业计划书',
  );
  const listed = (await roadshows.publicList({ pageSize: 200 })).rows.map(({ id }) => id);
  for (const id of [ordinary, unpublished]) {
    expect(listed).not.toContain(id);
    await expect(roadshows.publicDetail(id)).rejects.toThrow('不存在');
  }
});

test('the deadline ends applications, and the day of the roadshow ends decisions', async () => {
  const park = await freshPark(size);
  const [activityId, later] = [await roadshow(3, { park }), await roadshow(3, { park })];
  const first = await pitch(await park.as('tenant1'), activityId);
  const second = await pitch(await park.as('tenant2'), activityId);

  park.passMinutes(14 * 60);
  await expect(pitch(await park.as('tenant1'), later)).rejects.toThrow('路演申请已截止');
  await (await park.as('service')).roadshows.decide(first.id, APPROVE);

  park.passMinutes(24 * 60);
  await expect((await park.as('service')).roadshows.decide(second.id, APPROVE)).rejects.toThrow(
    '路演日期已过',
  );
  await expect((await park.as('tenant1')).roadshows.withdraw(first.id)).rejects.toThrow(
    '路演已举办',
  );
});
