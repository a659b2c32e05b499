import { APPLICATION_STAGES, compareText } from '@biopark/domain/internal';
import { beforeAll, describe, expect, test } from 'vitest';
import { BATCH_SIZE, insertAll } from '../../../platform/db/queries.ts';
import { sharedPark } from '../../../testing/testPark.ts';

const park = sharedPark();
const ADDED = BATCH_SIZE + 30;

/** More than one batch, with ids against the order of their times, and times that repeat. */
beforeAll(async () => {
  const [author] = await park.rows('users', { username: 'tenant1' });
  const suggestions = Array.from({ length: ADDED }, (_, index) => ({
    id: String(ADDED - index).padStart(23, '0'),
    channel: 'general',
    authorId: author.id,
    userName: author.realname,
    theme: `${['班车', '食堂', 'Wi-Fi'][index % 3]} ${index % 40}`,
    suggestion: '请改进',
    reply: index % 4 === 0 ? '已改进' : null,
    createdAt: new Date(Date.UTC(2026, 1, 1, Math.floor(index / 2) * 3)).toISOString(),
  }));
  await park.store.write((db) => insertAll(db, 'suggestions', suggestions));
});

async function everyPage(list, query = {}) {
  const rows = [];
  for (let pageNum = 1; ; pageNum++) {
    const page = await list({ ...query, pageNum, pageSize: 200 });
    rows.push(...page.rows);
    if (page.rows.length === 200) continue;
    expect(page.total).toBe(rows.length);
    return rows;
  }
}

const sortValues = {
  kind: ({ kind }) => kind,
  title: ({ title }) => title,
  submittedAt: ({ submittedAt }) => submittedAt,
  state: ({ stage, stateLabel }) => APPLICATION_STAGES.indexOf(stage) + stateLabel,
  submitter: ({ submitter }) => submitter,
};

async function companySummary() {
  const [{ companyId }] = await park.rows('users', { username: 'tenant1' });
  const { list } = (await park.as('admin')).companySummary;
  return (query) => list({ companyId, ...query });
}

describe.each([
  ['我的申请', async () => (await park.as('tenant1')).workbench.applications, []],
  ['企业业务汇总', companySummary, ['submitter']],
])('%s', (_name, open, moreSorts) => {
  let list, all;
  beforeAll(async () => {
    list = await open();
    all = await everyPage(list);
  });

  test('holds each application of every area once, newest first', () => {
    const places = all.map(({ submittedAt, id }) => submittedAt + id);
    expect(places).toEqual([...new Set(places)].sort().reverse());
    expect(all.filter(({ title }) => /^(班车|食堂|Wi-Fi) \d+$/.test(title))).toHaveLength(ADDED);
    expect(all.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['贷款申请', '通行申请', '会议室预约', '参观预约', '活动报名']),
    );
    expect(all.filter(({ stage, stateLabel, link }) => !(stage && stateLabel && link))).toEqual([]);
  });

  test.each(APPLICATION_STAGES)('is filtered by the stage %s', async (stage) => {
    expect(await everyPage(list, { stage })).toEqual(all.filter((row) => row.stage === stage));
  });

  test('is searched by title and kind, in any case and width', async () => {
    expect(await everyPage(list, { keyword: 'ｗｉ-fi', stage: 'waiting' })).toEqual(
      all.filter(({ title, stage }) => title.includes('Wi-Fi') && stage === 'waiting'),
    );
    expect(await everyPage(list, { keyword: '建议' })).toEqual(
      all.filter(({ kind, title }) => (kind + title).includes('建议')),
    );
    expect(await everyPage(list, { keyword: '不存在的词' })).toEqual([]);
  });

  test.each(['kind', 'title', 'submittedAt', 'state', ...moreSorts])(
    'is sorted by %s, with equals newest first',
    async (sortBy) => {
      const valueOf = sortValues[sortBy];
      for (const [sortOrder, sign] of Object.entries({ asc: 1, desc: -1 }))
        expect(await everyPage(list, { sortBy, sortOrder })).toEqual(
          all.toSorted((a, b) => sign * compareText(valueOf(a), valueOf(b))),
        );
    },
  );
});

test('what was asked for a company stays with it when its submitter goes to another', async () => {
  const [{ id, companyId }] = await park.rows('users', { username: 'tenant2' });
  const [other] = await park.rows('users', { username: 'tenant1' });
  const { applications } = (await park.as('tenant2')).workbench;
  const { list } = (await park.as('admin')).companySummary;
  const passesIn = async (...asked) =>
    (await everyPage(...asked)).filter(({ kind }) => kind === '通行申请');
  const counted = () =>
    Promise.all([companyId, other.companyId].map((one) => passesIn(list, { companyId: one })));
  const before = await counted();
  expect(await passesIn(applications)).not.toEqual([]);

  await park.store.write((db) =>
    db.updateTable('users').set({ companyId: other.companyId }).where('id', '=', id).execute(),
  );
  expect(await passesIn(applications)).toEqual([]);
  expect(await counted()).toEqual(before);
});
