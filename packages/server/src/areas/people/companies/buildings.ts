import { matchKey, type RoomPlace } from '@biopark/domain/internal';
import { newId } from '../../../platform/db/ids.ts';
import { insertRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';

/** Finds a building by its name in a region, however that is spelled, or adds it. */
export async function buildingIdOf(
  db: Db,
  now: Date,
  { region, building: name }: Omit<RoomPlace, 'floor'>,
): Promise<string> {
  const nameKey = matchKey(name);
  const known = await db
    .selectFrom('buildings')
    .select('id')
    .where((eb) => eb.and({ region, nameKey }))
    .orderBy('id')
    .executeTakeFirst();
  if (known) return known.id;
  const id = newId(now);
  await insertRow(db, 'buildings', { id, region, name, nameKey, version: 1 });
  return id;
}
