import {
  APPLICATION_STAGES,
  compareText,
  matchKey,
  type Application,
  type ApplicationQuery,
  type Paging,
  type WireList,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { OwnOrder, Sorts } from '../backend/sorting.ts';
import { quoted } from '../db/labelled.ts';
import { BATCH_SIZE, inBatches } from '../db/queries.ts';
import type { Db } from '../db/store.ts';
import { sizeOf, sourcesOf, unionOf, type ApplicationGroup } from './applicationGroups.ts';
import type { ApplicationKey } from './applicationSource.ts';

type Key = Pick<ApplicationKey, 'id' | 'submittedAt'> & { place: number; rank: number };
type Query = ApplicationQuery & Paging & { order?: OwnOrder };
type Listed<Group extends ApplicationGroup> = Application & Pick<Group, 'submitter'>;
type Sorted = Pick<ApplicationGroup, 'kind' | 'stage' | 'stateLabel' | 'submitter'> &
  Partial<Pick<Application, 'title' | 'submittedAt'>>;

export const applicationSorts: Sorts<Application> = [
  {
    kind: { own: 'kind' },
    title: { own: 'title' },
    submittedAt: { own: 'submittedAt' },
    state: { own: 'state' },
  },
];

const sortValues: Partial<Record<string, (row: Sorted) => string | undefined>> = {
  kind: ({ kind }) => kind,
  title: ({ title }) => title,
  submittedAt: ({ submittedAt }) => submittedAt,
  state: ({ stage, stateLabel }) => `${APPLICATION_STAGES.indexOf(stage)}${stateLabel}`,
  submitter: ({ submitter }) => submitter,
};

/** Those without the value come last. */
function comparing(order: OwnOrder | undefined) {
  const valueOf = order && sortValues[order.own];
  const sign = order?.direction === 'desc' ? -1 : 1;
  return (a: Sorted, b: Sorted): number => {
    const [first = '', second = ''] = [valueOf?.(a), valueOf?.(b)];
    if (first === second) return 0;
    return Number(!first) - Number(!second) || sign * compareText(first, second);
  };
}

const descending = (a: string, b: string) => Number(a < b) - Number(a > b);

const newestFirst = (a: Application, b: Application) =>
  descending(a.submittedAt, b.submittedAt) || descending(a.id, b.id);

/** The keys of the groups' applications, each with its group's place and rank among them. */
function keysOf(db: Db, groups: ApplicationGroup[], ranks: number[] = []) {
  const selects = sourcesOf(groups).map((source) => {
    const own = groups.flatMap(({ source: its, kind, state }, place) =>
      its === source ? { name: quoted(`${state} ${kind}`), place } : [],
    );
    // Kind and state are named once: the database copies their SQL to wherever they stand.
    const ofGroup = (valueAt: (place: number) => number) =>
      sql.raw(
        `case state || ' ' || kind ${own.map(({ name, place }) => `when ${name} then ${valueAt(place)}`).join(' ')} end`,
      );
    const rank = ranks.some(Boolean) ? ofGroup((at) => ranks[at] ?? 0) : sql.lit(0);
    return sql`select id, submitted_at, ${ofGroup((at) => at)} as place, ${rank} as rank from ${source.keys} as own`;
  });
  return unionOf<Key>(db, selects).selectAll().where('place', 'is not', null);
}

/** Loads the records of some keys, in their order. */
async function withDetails<Group extends ApplicationGroup>(groups: Group[], keys: Key[]) {
  const found = new Map<string, Pick<Application, 'title' | 'note' | 'link'>>();
  for (const source of sourcesOf(groups)) {
    const own = keys.filter(({ place }) => groups[place]?.source === source);
    for (const ids of inBatches(own.map(({ id }) => id)))
      for (const details of await source.details(ids)) found.set(details.id, details);
  }
  return keys.flatMap(({ id, submittedAt, place }): Listed<Group>[] => {
    const [group, details] = [groups[place], found.get(id)];
    if (!group || !details) return [];
    const { kind, stage, stateLabel, submitter } = group;
    const whose = submitter === undefined ? {} : { submitter };
    return [{ id, kind, submittedAt, stage, stateLabel, ...details, ...whose }];
  });
}

/** The two databases share no collation, so the groups are ranked here and the rows there. */
async function pageByKeys<Group extends ApplicationGroup>(
  db: Db,
  groups: Group[],
  { order, pageNum, pageSize }: Query,
) {
  const compare = comparing(order);
  const inOrder = [...groups].sort(compare);
  const ranks = groups.map((group) => inOrder.findIndex((other) => compare(other, group) === 0));
  const direction = order?.own === 'submittedAt' ? order.direction : 'desc';
  const keys = await keysOf(db, groups, ranks)
    .orderBy('rank')
    .orderBy('submittedAt', (by) => by.collate('C')[direction]())
    .orderBy('id', (by) => by.collate('C').desc())
    .limit(pageSize)
    .offset((pageNum - 1) * pageSize)
    .execute();
  return { list: await withDetails(groups, keys), total: sizeOf(groups) };
}

async function* batchesOf<Group extends ApplicationGroup>(db: Db, groups: Group[]) {
  for (const source of sourcesOf(groups)) {
    const own = groups.filter((group) => group.source === source);
    const newest = keysOf(db, own).orderBy('id', 'desc').limit(BATCH_SIZE);
    let keys = await newest.execute();
    for (let last = keys.at(-1); last; last = keys.at(-1)) {
      yield await withDetails(own, keys);
      keys = keys.length < BATCH_SIZE ? [] : await newest.where('id', '<', last.id).execute();
    }
  }
}

/**
 * No column holds a title: each area words its own, some from a stored form or the park's lists. So
 * a search or a sort by title reads the records in batches, and keeps only those up to the page.
 */
async function pageByTitles<Group extends ApplicationGroup>(
  db: Db,
  groups: Group[],
  { keyword = '', order, pageNum, pageSize }: Query,
) {
  const [wanted, byValue, end] = [matchKey(keyword), comparing(order), pageNum * pageSize];
  const compare = (a: Listed<Group>, b: Listed<Group>) => byValue(a, b) || newestFirst(a, b);
  let first: Listed<Group>[] = [];
  let total = 0;
  for await (const batch of batchesOf(db, groups)) {
    const matching = batch.filter(({ kind, title }) => matchKey(kind + title).includes(wanted));
    total += matching.length;
    first = [...first, ...matching].sort(compare).slice(0, end);
  }
  return { list: first.slice(end - pageSize), total };
}

/** One page of the groups' applications, newest first unless another order is asked for. */
export async function pageOfApplications<Group extends ApplicationGroup>(
  db: Db,
  all: readonly Group[],
  query: Query,
): Promise<WireList<Listed<Group>>> {
  const groups = all.filter(({ stage }) => stage === (query.stage ?? stage));
  if (groups.length === 0) return { list: [], total: 0 };
  const needsTitles = query.keyword || query.order?.own === 'title';
  return (needsTitles ? pageByTitles : pageByKeys)(db, groups, query);
}
