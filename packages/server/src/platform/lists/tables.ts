import type { ParkListName } from '@biopark/domain/internal';

declare module '../db/store.ts' {
  interface Tables {
    /** A list without a row has the specs' values. Regions have a table of their own. */
    parkLists: {
      name: Exclude<ParkListName, 'regions'>;
      /** The whole tree, as JSON. */
      entries: string;
      /** The highest code that was ever given, so that a deleted entry's is not given again. */
      lastCode: number;
    };
  }
}
