import { expect, test } from 'vitest';
import { NEWCOMER } from '../../areas/people/reviews/testing/applicants.ts';
import { diskFiles } from '../../hosts/node/diskFiles.ts';
import { freshPark } from '../../testing/testPark.ts';
import { paintPng } from './paintPng.ts';

const DAY = 24 * 60;
const note = (size = 10) => new File([new Uint8Array(size).fill(65)], '说明.txt');
const onDisk = async (park) => (await diskFiles(park.location.directory).ids()).sort();

test('a user may leave 200 MB that no record has taken, and a refused file is not stored', async () => {
  const park = await freshPark({ companies: 4, months: 1 });
  const { files, articles } = await park.as('editor');
  const large = await files.upload(note());
  await park.store.write((db) =>
    db
      .updateTable('files')
      .set({ size: 200 * 2 ** 20 - 25 })
      .where('id', '=', large.id)
      .execute(),
  );
  const before = await onDisk(park);
  const outcomes = await Promise.allSettled([1, 2, 3, 4].map(() => files.upload(note())));
  expect(outcomes.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
    expect.stringContaining('200MB'),
    expect.stringContaining('200MB'),
  ]);
  expect(await onDisk(park)).toHaveLength(before.length + 2);
  await (await park.as('tenant1')).files.upload(note());

  await articles.add({ columnId: 'parkNews', title: '甲', content: '乙', fileIds: [large.id] });
  await files.upload(note());
});

test('an upload that is sent again under its key is stored once', async () => {
  const park = await freshPark({ companies: 4, months: 1 });
  const { files } = await park.as('tenant1');
  const before = await onDisk(park);
  const send = () => files.upload(note(), { idempotencyKey: 'one-attempt' });
  expect(await send()).toEqual(await send());
  expect(await onDisk(park)).toHaveLength(before.length + 1);
});

test('after three days a file is swept, unless a record or a draft names it', async () => {
  const park = await freshPark();
  const seeded = await onDisk(park);
  const [visitor, tenant] = [await park.as(NEWCOMER), await park.as('tenant2')];
  const logo = await visitor.files.upload(new File([paintPng(2, 2, () => [0, 0, 0])], '标志.png'));
  await visitor.settlementDraft.save({ logo: [logo] });
  const plan = await tenant.files.upload(note());
  await tenant.loans.saveDraft({ bpFiles: [plan] });
  const unused = await visitor.files.upload(note());
  const holdsOnly = async (...files) => {
    await park.doChores();
    expect(await onDisk(park)).toEqual([...seeded, ...files.map(({ id }) => id)].sort());
  };

  park.passMinutes(3 * DAY - 1);
  await holdsOnly(logo, plan, unused);
  park.passMinutes(2);
  await holdsOnly(logo, plan);
  expect(await park.rows('files', { id: unused.id })).toEqual([]);

  await (await park.as(NEWCOMER)).settlementDraft.discard();
  await holdsOnly(plan);
});
