import { insertAll } from '../db/queries.ts';
import type { Db } from '../db/store.ts';

/** The regions that new records may name, in the park's order. */
export const regionsOf = async (db: Db): Promise<string[]> =>
  (
    await db
      .selectFrom('regions')
      .select('name')
      .where('retired', '=', 0)
      .orderBy('position')
      .execute()
  ).map(({ name }) => name);

/** Puts those that the park lacks at the end of its list. */
export async function addRegions(db: Db, names: readonly string[]): Promise<void> {
  const known = await db.selectFrom('regions').selectAll().execute();
  const next = Math.max(-1, ...known.map(({ position }) => position)) + 1;
  const added = [...new Set(names)].filter((name) => !known.some((region) => region.name === name));
  await insertAll(
    db,
    'regions',
    added.map((name, index) => ({ name, position: next + index, retired: 0 as const })),
  );
}
