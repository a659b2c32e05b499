import { csvSheetRule, floorName, fromFen, matchKey } from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { insertAll } from '../../../platform/db/queries.ts';
import { revise } from '../../../platform/db/rows.ts';
import type { Db, Tables } from '../../../platform/db/store.ts';
import { addRegions } from '../../../platform/directory/regions.ts';
import { namedRooms, type NamedRoom } from '../../../platform/directory/roomFinder.ts';
import type { StoredRecord } from '../../../platform/imports/importDefinition.ts';
import { defineImport } from '../../../platform/imports/runImport.ts';
import { buildingIdOf } from '../companies/buildings.ts';
import { createRooms } from '../companies/rooms.ts';
import { roomColumns, type RoomValues } from './roomColumns.ts';
import { roomUndo } from './roomUndo.ts';

const NAMED_PLACES = 50;

const buildingKey = (region: string, building: string) =>
  JSON.stringify([region, matchKey(building)]);

/** The regions and buildings that the rows name and the park lacks, in the sheet's order. */
async function missingPlaces(db: Db, rows: RoomValues[]) {
  const regions = new Set(rows.map(({ region }) => region));
  const buildings = new Map(rows.map((row) => [buildingKey(row.region, row.building), row]));
  for (const { name } of await db.selectFrom('regions').select('name').execute())
    regions.delete(name);
  for (const { region, name } of await db.selectFrom('buildings').selectAll().execute())
    buildings.delete(buildingKey(region, name));
  return { regions: [...regions], buildings: [...buildings.values()] };
}

const announcement = (what: string, names: string[]) =>
  names.length === 0
    ? []
    : [
        `新建 ${names.length} ${what}：${names.slice(0, NAMED_PLACES).join('、')}${names.length > NAMED_PLACES ? '等' : ''}`,
      ];

async function create({ db, now }: WorkContext, rows: RoomValues[], importId: string) {
  const { regions, buildings } = await missingPlaces(db, rows);
  await addRegions(db, regions);
  const places = regions.map((place): Tables['importedPlaces'] => ({
    importId,
    kind: 'region',
    place,
  }));
  for (const building of buildings)
    places.push({ importId, kind: 'building', place: await buildingIdOf(db, now, building) });
  await insertAll(db, 'importedPlaces', places);
  await createRooms(db, now, rows);
}

const identity = ({
  region,
  building,
  number,
}: Pick<NamedRoom, 'region' | 'building' | 'number'>) =>
  JSON.stringify([region, matchKey(building), matchKey(number)]);

export const roomImport = defineImport({
  kind: 'room',
  title: '房间',
  uploadRule: csvSheetRule(),
  columns: roomColumns,
  identity,
  identityLabel: '区域、楼栋和房间号',
  async stored({ db }, identities) {
    const wanted = new Set(identities);
    const parts = identities.map((key) => JSON.parse(key) as string[]);
    const distinct = (index: number) => [...new Set(parts.map((part) => part[index] ?? ''))];
    const rooms = await namedRooms(db)
      .where('buildings.nameKey', 'in', distinct(1))
      .where('rooms.numberKey', 'in', distinct(2))
      .execute();
    return new Map(
      rooms
        .filter((room) => wanted.has(identity(room)))
        .map((record): [string, StoredRecord<NamedRoom>] => [
          identity(record),
          {
            record,
            cells: {
              floor: floorName(record.floor),
              area: record.area === null ? null : fromFen(record.area),
            },
          },
        ]),
    );
  },
  async clashes({ db }, rows) {
    const retired = await db
      .selectFrom('regions')
      .select('name')
      .where('retired', '=', 1)
      .execute();
    return rows.map(({ values: { region }, record }) =>
      !record && retired.some(({ name }) => name === region)
        ? [{ column: '区域', message: `“${region}”已停用，不能再新增房间` }]
        : [],
    );
  },
  async foretell({ db }, rows) {
    const { regions, buildings } = await missingPlaces(db, rows);
    return [
      ...announcement('个区域', regions),
      ...announcement(
        '个楼栋',
        buildings.map(({ region, building }) => `${region} ${building}`),
      ),
    ];
  },
  create,
  async overwrite({ db, log }, { id, building, number }: NamedRoom, { floor, area }) {
    await revise(db, 'rooms', id, { floor, area });
    log({ subject: 'room', subjectId: id, action: '导入覆盖房间', note: `${building} ${number}` });
  },
  undo: roomUndo,
});
