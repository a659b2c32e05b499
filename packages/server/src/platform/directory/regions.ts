import { invalidFields } from '../backend/refusal.ts';
import { insertAll } from '../db/queries.ts';
import type { Db } from '../db/store.ts';

const regionsWhere = async (db: Db, retired: 0 | 1): Promise<string[]> =>
  (
    await db
      .selectFrom('regions')
      .select('name')
      .where('retired', '=', retired)
      .orderBy('position')
      .execute()
  ).map(({ name }) => name);

/** The regions that new records may name, in the park's order. */
export const regionsOf = (db: Db) => regionsWhere(db, 0);

export const retiredRegionsOf = (db: Db) => regionsWhere(db, 1);

export const NO_REGIONS = '园区还没有区域，请平台管理员在“园区选项”中添加';

/** Refuses a region that the park does not offer, unless it is the one that the record has `kept`. */
export async function checkRegion(
  db: Db,
  region: string | null | undefined,
  kept?: string | null,
): Promise<void> {
  if (!region || region === kept) return;
  const offered = await regionsOf(db);
  if (offered.includes(region)) return;
  throw invalidFields({
    region: offered.length > 0 ? `区域只能是：${offered.join('、')}` : NO_REGIONS,
  });
}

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
