import { expect, test } from 'vitest';
import { freshPark } from '../../../testing/testPark.ts';

async function companyWithPosts() {
  const park = await freshPark({ companies: 4, months: 1 });
  const [tenant, editor, admin] = await Promise.all(
    ['tenant1', 'editor', 'admin'].map((username) => park.as(username)),
  );
  const [owner] = await park.rows('users', { username: 'tenant1' });
  const post = async (title, { contact = '前台', content = '<p>职责</p>', by = tenant } = {}) => {
    const job = { headcount: 1, education: '本科', contact, deadline: '2026-04-01' };
    return (await by.companyPosts.add({ kind: 'job', title, content, job })).id;
  };
  const approve = (id) => editor.companyPosts.decide({ id, version: 1 }, { state: 1 });
  const states = (...ids) =>
    Promise.all(ids.map(async (id) => (await editor.companyPosts.detail(id)).state));
  const told = async (subjectId) =>
    (await park.rows('messages', { subjectId, userId: owner.id })).map(({ title }) => title).sort();
  return { park, tenant, editor, admin, companyId: owner.companyId, post, approve, states, told };
}

test("a company's posts leave the site and the review while it is out of the park", async () => {
  const { editor, admin, companyId, post, approve, states } = await companyWithPosts();
  const [shown, waiting] = [await post('甲'), await post('乙')];
  await approve(shown);
  const pending = async () => (await editor.workbench.pendingCounts()).jobPosts;
  const before = await pending();

  await admin.companies.moveOut({ id: companyId, date: '2026-03-18' });
  expect(await states(shown, waiting)).toEqual(['withdrawn', 'withdrawn']);
  expect(await pending()).toBeLessThan(before);
  await expect(approve(waiting)).rejects.toThrow('该企业已迁出园区');

  await admin.companies.moveBack(companyId);
  expect(await states(shown, waiting)).toEqual(['published', 'pending']);
});

test('a renamed company is told of the posts that spell its former name', async () => {
  const { park, admin, companyId, post, told } = await companyWithPosts();
  const { name, version, creditCode } = (await park.rows('companies', { id: companyId }))[0];
  const [naming, other] = [await post('甲', { content: `<p>${name}诚聘</p>` }), await post('乙')];
  const edit = {
    id: companyId,
    version,
    creditCode,
    contactName: '王',
    contactTel: '13800000000',
    roomIds: [],
  };
  await admin.companies.edit({ ...edit, name: '成都新芽生物有限公司' });
  expect([await told(naming), await told(other)]).toEqual([['招聘信息写有原名称'], []]);
});

test.each(['unbind', 'delete'])("%s takes a leaver's mobile off the site", async (action) => {
  const { park, tenant, companyId, post, approve, states, told } = await companyWithPosts();
  const admins = await park.rows('userRoles', { role: 'companyAdmin' });
  const leaver = (await park.rows('users', { companyId })).find(({ id }) =>
    admins.some(({ userId }) => userId === id),
  );
  const withMobile = await post('甲', { contact: `电话 ${leaver.phone}` });
  const submitted = await post('乙', { by: await park.as(leaver.username) });
  await approve(withMobile);

  await tenant.companyUsers[action]({ userId: leaver.id });
  expect(await states(withMobile, submitted)).toEqual(['withdrawn', 'pending']);
  expect(await told(withMobile)).toContain('招聘信息已撤回');
  expect(await told(submitted)).toEqual(['招聘信息需要核对']);
});

test('who was sent a policy hears of a new deadline, a withdrawal and a return', async () => {
  const { editor, companyId, told } = await companyWithPosts();
  const { policies } = editor;
  const policy = { title: '补助', content: '<p>办法</p>', deadline: '2026-05-01', publish: true };
  const { id } = await policies.add(policy);
  await policies.push({ id, companyIds: [companyId] });
  await policies.edit({ ...policy, id, version: 1, title: '研发补助' });
  expect(await told(id)).toEqual(['政策推送']);
  await policies.edit({ ...policy, id, version: 2, deadline: '2026-04-01' });
  await policies.withdraw({ id, version: 3 });
  await policies.publish({ id, version: 4 });
  expect(await told(id)).toEqual(
    ['政策推送', '政策的申报截止日期有变', '政策已撤回', '政策已重新发布'].sort(),
  );
});
