import type { Db } from '../db/store.ts';

/** How an area's records hold the values of one of the park's lists. */
export interface ListUse {
  /** The values that any record has, each as its id, or under a top entry as `topId/id`. */
  used(db: Db): Promise<string[]>;
  /** For records that hold a value by its name, as they do a region. */
  rename?(db: Db, from: string, to: string): Promise<unknown>;
}
