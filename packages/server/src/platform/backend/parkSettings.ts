import type { Db, Tables } from '../db/store.ts';

export async function parkSetting(
  db: Db,
  name: Tables['parkSettings']['name'],
): Promise<string | undefined> {
  return (
    await db.selectFrom('parkSettings').select('value').where('name', '=', name).executeTakeFirst()
  )?.value;
}

/** Being a demo belongs to the data, so no flag can make a real park show codes on screen. */
export const isDemo = async (db: Db): Promise<boolean> =>
  (await parkSetting(db, 'demo')) !== undefined;

export const isEmptyPark = async (db: Db): Promise<boolean> =>
  !(await db.selectFrom('users').select('id').limit(1).executeTakeFirst());
