import type { Application } from '@biopark/domain/internal';
import { sql, type RawBuilder } from 'kysely';
import type { Context } from '../backend/context.ts';
import { acrossCompanies } from '../db/companyTables.ts';
import { inBatches } from '../db/queries.ts';
import type { Db } from '../db/store.ts';
import type { ApplicationKey, ApplicationSource } from './applicationSource.ts';

/** One source's applications of one kind in one state. They differ only in title and time. */
export interface ApplicationGroup extends Pick<Application, 'kind' | 'stage' | 'stateLabel'> {
  source: ApplicationSource;
  state: string;
  size: number;
  /** Where a list holds several people's. */
  submitter?: string;
}

/** Reads several selects as one table. Each source has its own scope, so the whole gets none. */
export function unionOf<Row>(db: Db, selects: readonly RawBuilder<unknown>[]) {
  const join = (some: readonly RawBuilder<unknown>[]) =>
    sql<Row>`(${sql.join(some, sql` union all `)})`;
  // SQLite takes only so many selects in one union.
  const parts = [...inBatches(selects)].map((part) => sql`select * from ${join(part)} as part`);
  return acrossCompanies(db).selectFrom(join(parts).as('united'));
}

export const sourcesOf = (groups: readonly ApplicationGroup[]): ApplicationSource[] => [
  ...new Set(groups.map(({ source }) => source)),
];

export const sizeOf = (groups: readonly ApplicationGroup[]): number =>
  groups.reduce((total, { size }) => total + size, 0);

async function groupsIn(db: Db, sources: ApplicationSource[]): Promise<ApplicationGroup[]> {
  if (sources.length === 0) return [];
  const tallies = await unionOf<
    Pick<ApplicationKey, 'kind' | 'state'> & { place: number; size: number }
  >(
    db,
    sources.map(
      ({ keys }, place) =>
        sql`select ${sql.lit(place)} as place, kind, state, count(*) as size from ${keys} as own group by kind, state`,
    ),
  )
    .selectAll()
    .execute();
  return tallies.flatMap(({ place, ...tally }) => {
    const source = sources[place];
    return source ? { ...tally, ...source.standing(tally.state), source } : [];
  });
}

/** Counts all that the caller has submitted, in one query. */
export async function applicationGroupsOf(context: Context): Promise<ApplicationGroup[]> {
  const sources: ApplicationSource[] = [];
  for (const area of context.areas) sources.push(...((await area.applications?.(context)) ?? []));
  return groupsIn(context.db, sources);
}

/** The applications of some groups that are in none of the others. */
export async function groupsWithout(
  db: Db,
  groups: ApplicationGroup[],
  others: ApplicationGroup[],
): Promise<ApplicationGroup[]> {
  if (others.length === 0) return groups;
  const ids = sourcesOf(others).map(({ keys }) => sql`select id from ${keys} as other`);
  return groupsIn(
    db,
    sourcesOf(groups).map((source) => ({
      ...source,
      keys: sql`(select * from ${source.keys} as own where id not in (${sql.join(ids, sql` union all `)}))`,
    })),
  );
}
