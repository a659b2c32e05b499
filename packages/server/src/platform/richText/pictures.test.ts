import { expect, test } from 'vitest';
import { sharedPark } from '../../testing/testPark.ts';
import { paintPng } from '../files/paintPng.ts';

const park = sharedPark();
const article = { columnId: 'parkNews', title: '开放日' };

const upload = ({ files }) => files.upload(new File([paintPng(2, 2, () => [0, 0, 0])], '图.png'));
const textWith = (...pictures) =>
  `<p>${pictures.map(({ id }) => `<img data-file="${id}" alt="图">`).join('')}</p>`;

/** Who of some accounts, and of the site's visitors, can fetch a picture. */
async function readersOf({ id }, usernames) {
  const readers = [];
  for (const username of usernames)
    if (await (await park.as(username)).files.view(id).catch(() => null)) readers.push(username);
  if (
    await park
      .client()
      .site.file({ id })
      .catch(() => null)
  )
    readers.push('visitor');
  return readers;
}

test("an article's picture is open while the published text shows it", async () => {
  const [editor, admin] = [await park.as('editor'), await park.as('admin')];
  const [kept, dropped] = [await upload(editor), await upload(editor)];
  const people = ['admin', 'tenant1'];
  const { id } = await editor.articles.add({ ...article, content: textWith(kept, dropped, kept) });
  expect(await readersOf(kept, people)).toEqual(['admin']);
  await editor.articles.publish({ id, version: 1 });
  expect(await readersOf(dropped, people)).toEqual([...people, 'visitor']);

  await admin.articles.edit({ ...article, id, version: 2, content: textWith(kept) });
  expect((await park.client().site.article({ id })).content).toBe(textWith(kept));
  expect(await readersOf(kept, people)).toEqual([...people, 'visitor']);
  expect(await readersOf(dropped, people)).toEqual(['admin']);
  await editor.articles.withdraw({ id, version: 3 });
  expect(await readersOf(kept, people)).toEqual(['admin']);
});

test("a post's picture is for its company and reviewers until it is approved", async () => {
  const tenant = await park.as('tenant1');
  const picture = await upload(tenant);
  const job = { headcount: 1, education: '本科', contact: '前台', deadline: '2026-04-01' };
  const post = { kind: 'job', title: '质检员', content: textWith(picture), job };
  const { id } = await tenant.companyPosts.add(post);
  const people = ['tenant1', 'editor', 'tenant2'];
  expect(await readersOf(picture, people)).toEqual(['tenant1', 'editor']);
  await (await park.as('editor')).companyPosts.decide({ id, version: 1 }, { state: 1 });
  expect(await readersOf(picture, people)).toEqual([...people, 'visitor']);
});

test("a text cannot show another's file, or one that is no picture", async () => {
  const editor = await park.as('editor');
  const add = (file) => editor.articles.add({ ...article, content: textWith(file) });
  await expect(add(await upload(await park.as('tenant1')))).rejects.toThrow('文中有图片已失效');
  await expect(add(await editor.files.upload(new File(['甲'], '甲.txt')))).rejects.toThrow(
    '只能上传',
  );
});
