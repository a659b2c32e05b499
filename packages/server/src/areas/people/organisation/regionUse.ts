import type { ListUse } from '../../../platform/lists/listUse.ts';

/** A region is in use while it has a building or a steward. */
export const staffedRegions: ListUse = {
  async used(db) {
    const buildings = await db.selectFrom('buildings').select('region').distinct().execute();
    const duties = await db
      .selectFrom('regionDuties')
      .select('region')
      .where('stewardIds', '!=', '[]')
      .execute();
    return [...buildings, ...duties].map(({ region }) => region);
  },
  async rename(db, from, region) {
    await db.updateTable('buildings').set({ region }).where('region', '=', from).execute();
    // A deleted region of that name may have left its empty duty behind.
    await db.deleteFrom('regionDuties').where('region', '=', region).execute();
    await db.updateTable('regionDuties').set({ region }).where('region', '=', from).execute();
  },
};
