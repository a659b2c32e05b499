import { matchKey, type RoomPlace } from '@biopark/domain/internal';
import { newId } from '../../../platform/db/ids.ts';
import { insertRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { inReadingOrder } from '../../../platform/directory/roomNames.ts';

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
    // An upgraded park may have two spellings of one name.
    .orderBy((eb) => eb('name', '=', name), 'desc')
    .orderBy('id')
    .executeTakeFirst();
  if (known) return known.id;
  const id = newId(now);
  await insertRow(db, 'buildings', { id, region, name, nameKey, version: 1 });
  return id;
}

/** In the order of the park's regions, and then by name. */
export async function buildingsInOrder(db: Db) {
  const buildings = await db
    .selectFrom('buildings')
    .leftJoin('regions', 'regions.name', 'buildings.region')
    .select(['id', 'region', 'buildings.name', 'version', 'position'])
    .execute();
  return buildings
    .sort((a, b) => (a.position ?? -1) - (b.position ?? -1) || inReadingOrder(a.name, b.name))
    .map(({ position: _position, ...building }) => building);
}
