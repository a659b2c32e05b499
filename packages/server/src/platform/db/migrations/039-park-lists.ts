import { isEmptyPark } from '../../backend/parkSettings.ts';
import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

/** A list without a row has the specs' values, so a park that is upgraded keeps them all. */
export async function parkLists(db: Db): Promise<void> {
  await ddl(
    db,
    `
    create table park_lists (
      name text primary key,
      entries text not null,
      last_code integer not null
    );
  `,
  );
  if (await isEmptyPark(db))
    await ddl(db, `insert into park_lists values ('labs', '[]', 100), ('visitPlaces', '[]', 100)`);
}
