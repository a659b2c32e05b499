import type { Kysely } from 'kysely';

/** Each area's `tables.ts` adds its own. Camel case here, snake case in the database. */
export interface Tables {
  migrations: { name: string };
}

export type Db = Kysely<Tables>;

/** Two more than the exports and scans that run at once, so that a slow screen never waits for those. */
export const SLOW_READERS = 5;

/** The only way to the database: work gets its own transaction and no outer handle. */
export interface Store {
  /** Sees one snapshot and cannot write. A `slow` read holds up neither the process nor the quick ones. */
  read<Result>(work: (db: Db) => Promise<Result>, options?: { slow?: boolean }): Promise<Result>;
  /**
   * Behaves as if writers ran one after another, so a handler may check and then write. The work
   * may be run again after a clash, and so must touch nothing but the database.
   */
  write<Result>(work: (db: Db) => Promise<Result>): Promise<Result>;
  /** Like `write`, but alone among all processes that change the schema. */
  alter(work: (db: Db) => Promise<void>): Promise<void>;
  close(): Promise<void>;
}
