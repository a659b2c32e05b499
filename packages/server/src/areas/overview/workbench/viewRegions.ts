import type { SavedView } from '@biopark/domain/internal';
import type { ListUse } from '../../../platform/lists/listUse.ts';

/** A saved filter follows its region's new name, but does not keep the region from being deleted. */
export const viewRegions: ListUse = {
  used: async () => [],
  async rename(db, from, region) {
    for (const { userId, list, name, query } of await db
      .selectFrom('savedViews')
      .selectAll()
      .execute()) {
      const filters = JSON.parse(query) as SavedView['query'];
      if (filters.region !== from) continue;
      await db
        .updateTable('savedViews')
        .set({ query: JSON.stringify({ ...filters, region }) })
        .where((eb) => eb.and({ userId, list, name }))
        .execute();
    }
  },
};
