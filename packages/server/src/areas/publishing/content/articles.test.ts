import { expect, test } from 'vitest';
import { paintPng } from '../../../platform/files/paintPng.ts';
import { freshPark, sharedPark } from '../../../testing/testPark.ts';

const size = { companies: 4, months: 1 };
const park = sharedPark(size);
const draft = { columnId: 'parkNews', title: '冷库启用', content: '<p>欢迎使用</p>' };
const picture = () => new File([paintPng(2, 2, () => [0, 0, 0])], '封面.png');
const pick = ({ id, version }) => ({ id, version });
const refusal = (kind) => ({ kind });

/** Follows a plain link, without any header. */
async function isOpen({ id }) {
  const response = await fetch(`${park.baseUrl}/api/home/file/${id}`);
  return !response.headers.get('content-type').includes('json');
}

test('a visitor reads an article, its cover and its files only while it is published', async () => {
  const { articles, files } = await park.as('editor');
  const { site } = park.client();
  const [cover, file] = [
    await files.upload(picture()),
    await files.upload(new File(['须知'], '须知.txt')),
  ];
  const { id } = await articles.add({ ...draft, coverId: cover.id, fileIds: [file.id] });
  const visible = async () => [
    (await site.articles({ keyword: '冷库启用' })).total === 1,
    await site.article({ id }).then(Boolean, () => false),
    await isOpen(cover),
    await isOpen(file),
  ];

  expect(await visible()).toEqual([false, false, false, false]);
  await articles.publish({ id, version: 1 });
  expect(await visible()).toEqual([true, true, true, true]);
  expect(await site.article({ id })).toMatchObject({ summary: '欢迎使用', files: [file] });
  expect(await site.article({ id })).not.toHaveProperty('updatedBy');

  await articles.edit({ ...draft, id, version: 2, coverId: cover.id });
  expect(await visible()).toEqual([true, true, true, false]);
  expect((await articles.delete([id])).skipped[0].reason).toBe('已发布的内容须先撤回');
  await articles.withdraw({ id, version: 3 });
  expect(await visible()).toEqual([false, false, false, false]);
  expect((await articles.detail(id)).timeline.map(({ action }) => action)).toEqual([
    '新建内容',
    '发布内容',
    '修改内容',
    '撤回内容',
  ]);
  expect((await articles.delete([id])).done).toEqual([id]);
});

test('no file of any other record opens by a plain link, or can be put in an article', async () => {
  const others = (await park.rows('files')).filter(
    ({ subject }) => !['article', 'banner', 'jobPost'].includes(subject),
  );
  const oneOfEach = [...new Map(others.map((file) => [file.subject, file])).values()];
  expect(oneOfEach.length).toBeGreaterThan(1);
  const { articles } = await park.as('editor');
  for (const file of oneOfEach) {
    expect(await isOpen(file)).toBe(false);
    await expect(articles.add({ ...draft, fileIds: [file.id] })).rejects.toThrow('附件不存在');
  }
});

test('an editor reaches only the granted columns, from the moment that the grants change', async () => {
  const own = await freshPark(size);
  const [editor, admin] = [await own.as('editor'), await own.as('admin')];
  const [guide] = (await admin.articles.list({ columnId: 'guides' })).rows;
  const [news] = (await editor.articles.list({ columnId: 'parkNews' })).rows;
  const [policy] = (await editor.policies.list({})).rows;

  expect((await editor.articles.choices()).columns.map(({ value }) => value)).toEqual([
    'parkNews',
    'introduction',
  ]);
  expect((await editor.articles.list({ columnId: 'guides' })).total).toBe(0);
  for (const attempt of [
    () => editor.articles.detail(guide.id),
    () => editor.articles.withdraw(guide),
    () => editor.articles.edit({ ...draft, ...pick(guide) }),
    () => editor.articles.add({ ...draft, columnId: 'guides' }),
    () => editor.articles.edit({ ...draft, ...pick(news), columnId: 'guides' }),
  ])
    await expect(attempt()).rejects.toMatchObject(refusal('forbidden'));
  await expect(editor.notices.detail(guide.id)).rejects.toMatchObject(refusal('notFound'));

  const [user] = await own.rows('users', { username: 'editor' });
  await admin.contentRights.save({ adminId: user.id, version: user.version, list: [] });
  for (const attempt of [
    () => editor.articles.list({}),
    () => editor.notices.add(draft),
    () => editor.policies.push({ id: policy.id }),
    () => editor.articleLabels.add({ name: '新标签' }),
    () => editor.banners.list({}),
    () => editor.companyPosts.list({}),
  ])
    await expect(attempt()).rejects.toMatchObject(refusal('forbidden'));
});

test('content is cleaned, a cover must be a picture, and the second of two edits is told', async () => {
  const { notices, files } = await park.as('editor');
  const script = '<script>alert(1)</script>';
  await expect(notices.add({ title: '空', content: script })).rejects.toThrow('请输入正文');
  const text = await files.upload(new File(['文字'], '封面.txt'));
  await expect(notices.add({ ...draft, coverId: text.id })).rejects.toThrow('只能上传');

  const { id } = await notices.add({ title: '停水', content: `<p onclick="x">周六</p>${script}` });
  expect(await notices.detail(id)).toMatchObject({ columnId: 'notices', content: '<p>周六</p>' });
  const edits = await Promise.allSettled(
    ['甲', '乙'].map((title) => notices.edit({ ...draft, id, version: 1, title })),
  );
  expect(edits.map(({ reason }) => reason?.kind).toSorted()).toEqual(['conflict', undefined]);
});

test('heavier articles come first, and a page keeps its sections in the order written', async () => {
  const { articles, notices } = await park.as('admin');
  const { site } = park.client();
  park.passMinutes(1);
  await notices.add({ ...draft, title: '最新', publish: true });
  expect((await site.notices({ pageSize: 2 })).rows.map(({ title }) => title)).toEqual([
    expect.stringContaining('年度检修'),
    '最新',
  ]);
  await articles.add({ ...draft, columnId: 'flow', title: '最后', publish: true });
  await articles.add({ ...draft, columnId: 'flow', title: '最先', weight: 1, publish: true });
  const steps = (await site.sections({ columnId: 'flow' })).map(({ title }) => title);
  expect([steps[0], steps[1], steps.at(-1)]).toEqual(['最先', '了解园区', '最后']);
});

test('labels have unique names, filter the site, and stay while in use', async () => {
  const { articles, articleLabels } = await park.as('editor');
  const label = await articleLabels.add({ name: 'GMP' });
  await expect(articleLabels.add({ name: 'ｇｍｐ' })).rejects.toThrow('已有同名标签');
  await articles.add({ ...draft, title: '车间', labelIds: [label.id], publish: true });
  await articleLabels.edit({ ...label, version: 1, name: '生产' });
  expect((await park.client().site.articles({ labelId: label.id })).rows).toMatchObject([
    { title: '车间', labels: [{ name: '生产' }] },
  ]);
  expect((await articleLabels.delete([label.id])).skipped[0].reason).toBe('仍有内容使用该标签');
  await expect(articles.add({ ...draft, labelIds: ['gone'] })).rejects.toThrow('部分标签已被删除');
});

test('a published policy reaches each company once, until its deadline', async () => {
  const { policies } = await park.as('editor');
  const tenant = await park.as('tenant2');
  const { companyInfo } = await tenant.accounts.currentUser();
  const { id } = await policies.add({ ...draft, title: '租金减免', deadline: '2026-03-18' });
  await expect(policies.push({ id })).rejects.toThrow('政策发布后才能推送');
  await policies.publish({ id, version: 1 });

  expect(await policies.push({ id, companyIds: [companyInfo.id] })).toMatchObject({ sent: 1 });
  const all = await policies.push({ id });
  expect(all.repeated).toBe(1);
  expect((await policies.detail(id)).pushedCount).toBe(all.sent + 1);
  const [user] = await park.rows('users', { username: 'tenant2' });
  expect(await park.rows('messages', { subjectId: id, userId: user.id })).toMatchObject([
    { body: '租金减免。申报截止：2026-03-18', link: expect.stringContaining('policy-detail') },
  ]);

  await policies.edit({ ...draft, id, version: 2, deadline: '2026-03-17' });
  await expect(policies.push({ id })).rejects.toThrow('申报已截止');
});

test('banners keep their order, hide with their pictures, and link only to safe addresses', async () => {
  const { banners, files } = await park.as('editor');
  const shown = async () => (await park.client().site.front()).banners.map(({ id }) => id);
  const file = await files.upload(picture());
  const banner = { title: '开放日', pictureId: file.id, published: true };
  for (const link of ['javascript:alert(1)', '//example.com', '/\\example.com'])
    await expect(banners.add({ ...banner, link })).rejects.toThrow('链接须以');

  const [first, second, third] = await shown();
  const { id } = await banners.add(banner);
  await expect(banners.move({ id, version: 1, direction: 'down' })).rejects.toThrow('最后一张');
  // The first step passes the hidden one.
  for (const version of [1, 2]) await banners.move({ id, version, direction: 'up' });
  expect([await shown(), await isOpen(file)]).toEqual([[first, second, id, third], true]);
  await banners.edit({ ...banner, id, version: 3, published: false });
  expect([await shown(), await isOpen(file)]).toEqual([[first, second, third], false]);
});
