import { expect, test } from 'vitest';
import { sampleFile } from '../../testing/sheets.ts';
import { sharedPark } from '../../testing/testPark.ts';

const park = sharedPark();

test('a file comes back under its name, to its uploader alone', async () => {
  const api = await park.as('tenant1');
  const sent = new File([sampleFile('clean.xlsx')], "三月水费（A区）'+1.xlsx");
  const progress = [];
  const { id } = await api.files.upload(sent, {
    onProgress: (fraction) => progress.push(fraction),
  });
  const back = await api.files.download(id);
  expect([back.name, await back.arrayBuffer()]).toEqual([sent.name, await sent.arrayBuffer()]);
  expect(progress.at(-1)).toBe(1);
  await expect((await park.as('tenant2')).files.view(id)).rejects.toMatchObject({
    kind: 'notFound',
  });
  await expect(park.client().files.view(id)).rejects.toMatchObject({ kind: 'unauthenticated' });
  await expect(api.files.view('../park.db')).rejects.toMatchObject({ kind: 'notFound' });
});

test("a record's file is for its reviewers and its applicant", async () => {
  const service = await park.as('service');
  const { logo, businessContactTel } = (
    await service.settlements.list({ auditState: 0 })
  ).rows.find((row) => row.logo);
  for (const username of ['service', businessContactTel])
    expect((await (await park.as(username)).files.view(logo)).type).toBe('image/png');
  for (const username of ['finance', 'tenant1'])
    await expect((await park.as(username)).files.view(logo)).rejects.toMatchObject({
      kind: 'notFound',
    });
});

test.each([
  ['page.html', '<p>', '上传文件格式不正确'],
  ['photo.png', '<p>', '文件内容与扩展名不符，可能已损坏'],
  ...['doc', 'xls', 'txt'].map((kind) => [`program.${kind}`, 'MZ\0', '文件内容与扩展名不符']),
  ['empty.txt', '', '文件是空的，请重新选择'],
  ['long.txt', new Uint8Array(10 * 2 ** 20 + 1), '文件大小不能超过10MB'],
])('refuses %s and stores nothing', async (name, content, message) => {
  await expect((await park.as('tenant1')).files.upload(new File([content], name))).rejects.toThrow(
    message,
  );
  expect(await park.rows('files', { name })).toEqual([]);
});
