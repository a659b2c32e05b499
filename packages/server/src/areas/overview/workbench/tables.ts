import type { Instant } from '@biopark/domain/internal';

declare module '../../../platform/db/store.ts' {
  interface Tables {
    /** `query` and `layout` are JSON. */
    savedViews: { userId: string; list: string; name: string; query: string; layout: string };
    favourites: { userId: string; path: string; createdAt: Instant };
  }
}
