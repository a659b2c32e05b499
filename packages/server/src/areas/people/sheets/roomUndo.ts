import type { Context } from '../../../platform/backend/context.ts';
import { revise } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { namedRooms, type NamedRoom } from '../../../platform/directory/roomFinder.ts';
import { undoOfRecords } from '../../../platform/imports/undoRecords.ts';

async function snapshots(db: Db, ids: string[]) {
  const rooms = await namedRooms(db)
    .select('rooms.buildingId')
    .where('rooms.id', 'in', ids)
    .execute();
  return rooms.map(({ id, building, buildingId, number, floor, area }) => ({
    id,
    label: `${building} ${number}`,
    state: { buildingId, number, floor, area },
  }));
}

async function inUse(db: Db, ids: string[]) {
  const causes = new Map<string, string>();
  for (const [table, cause] of [
    ['settlementRooms', '有入驻申请选择了该房间'],
    ['meters', '该房间登记了水表或电表'],
    ['contractRooms', '已有合同写明该房间'],
  ] as const)
    for (const { roomId } of await db
      .selectFrom(table)
      .select('roomId')
      .where('roomId', 'in', ids)
      .execute())
      causes.set(roomId, cause);
  const allocated = await db
    .selectFrom('rooms')
    .select('id')
    .where('id', 'in', ids)
    .where('companyId', 'is not', null)
    .execute();
  for (const { id } of allocated) causes.set(id, '已分配给企业');
  return causes;
}

/** The buildings and regions that came with the rooms go too, if they are unchanged and unused. */
async function tidy({ db, areas }: Context, importId: string) {
  const brought = (kind: 'region' | 'building') =>
    db
      .selectFrom('importedPlaces')
      .select('place')
      .where((eb) => eb.and({ importId, kind }));
  await db
    .deleteFrom('buildings')
    .where('id', 'in', brought('building'))
    .where('version', '=', 1)
    .where('id', 'not in', db.selectFrom('rooms').select('buildingId'))
    .execute();

  const used = new Set<string>();
  for (const { listUses } of areas)
    for (const name of (await listUses?.regions?.used(db)) ?? []) used.add(name);
  for (const { place } of await brought('region').execute())
    if (!used.has(place)) await db.deleteFrom('regions').where('name', '=', place).execute();
}

export const roomUndo = undoOfRecords({
  idOf: ({ id }: NamedRoom) => id,
  snapshots,
  inUse,
  async remove({ db, log }, { id, label }) {
    await db.deleteFrom('rooms').where('id', '=', id).execute();
    log({ subject: 'room', subjectId: id, note: label });
  },
  async restore({ db, log }, { id, label }, { floor, area }) {
    await revise(db, 'rooms', id, { floor, area });
    log({ subject: 'room', subjectId: id, action: '撤销导入，恢复原值', note: label });
  },
  tidy,
});
