import type { Db } from '../../../platform/db/store.ts';
import type { ListUse } from '../../../platform/lists/listUse.ts';

/** What undoing an import would bring back holds regions too. */
async function formerRegions(db: Db) {
  const rows = await db
    .selectFrom('overwrittenBills')
    .select(['importId', 'billId', 'formerValues'])
    .where('formerValues', 'like', '%"region":"%')
    .execute();
  return rows.map(({ formerValues, ...key }) => ({
    key,
    values: JSON.parse(formerValues) as { region: string },
  }));
}

/** Deleted bills count, since they can be restored. */
export const billRegions: ListUse = {
  async used(db) {
    const bills = await db.selectFrom('bills').select('region').distinct().execute();
    const former = (await formerRegions(db)).map(({ values }) => values);
    return [...bills, ...former].flatMap(({ region }) => region ?? []);
  },
  async rename(db, from, region) {
    await db.updateTable('bills').set({ region }).where('region', '=', from).execute();
    for (const { key, values } of await formerRegions(db))
      if (values.region === from)
        await db
          .updateTable('overwrittenBills')
          .set({ formerValues: JSON.stringify({ ...values, region }) })
          .where((eb) => eb.and(key))
          .execute();
  },
};
