import { addDays, addMonths, matchKey, REGIONS } from '@biopark/domain';
import { newId } from '../db/ids.ts';
import { insertAll } from '../db/queries.ts';
import type { DemoPark, DemoRoom } from '../demo/demoPark.ts';
import { SAMPLE_COMPANIES } from '../demo/names.ts';
import { createCompany } from './companies.ts';
import { roomSearchKey } from './rooms.ts';

const FLOORS = 6;
const ROOMS_PER_FLOOR = 4;
const SPARE_ROOMS = 60;
/** In a smaller park every company keeps its room. */
const LEAST_FOR_A_LEAVER = 30;

/** Rooms are dealt out over the regions in turn, so that even a small park uses them all. */
function roomAt(index: number, now: Date): DemoRoom {
  const region = REGIONS[index % REGIONS.length] ?? '';
  const position = Math.floor(index / REGIONS.length);
  const letter = { 加速器一期: 'J', 加速器二期: 'S' }[region] ?? region.toUpperCase();
  const block = `${letter}${Math.floor(position / (FLOORS * ROOMS_PER_FLOOR)) + 1}`;
  const floor = (Math.floor(position / ROOMS_PER_FLOOR) % FLOORS) + 1;
  const building = `${block}栋`;
  const number = `${block}-0${floor}0${(position % ROOMS_PER_FLOOR) + 1}`;
  const searchKey = roomSearchKey(building, number);
  return {
    id: newId(now),
    region,
    building,
    floor,
    number,
    searchKey,
    version: 1,
    companyId: null,
  };
}

export async function seedCompanies(park: DemoPark, count: number): Promise<void> {
  const { db, names, today, months } = park;
  const founded = new Date(addMonths(today, -months - 1));
  const rooms = Array.from(
    { length: Math.max(count, SAMPLE_COMPANIES.length) + SPARE_ROOMS },
    (_, index) => roomAt(index, founded),
  );
  park.freeRooms.push(...rooms.slice(-SPARE_ROOMS));

  for (const [index, room] of rooms.slice(0, -SPARE_ROOMS).entries()) {
    const name = SAMPLE_COMPANIES[index] ?? names.company();
    const creditCode = names.creditCode();
    room.companyId = await createCompany(db, founded, {
      name,
      creditCode,
      contactName: names.person(),
      contactTel: names.mobile(),
      settled: 1,
    });
    park.companies.push({ id: room.companyId, name, creditCode, rooms: [room] });
  }
  await insertAll(db, 'rooms', rooms);
}

/** One company has had another name, and the newest has just moved out. */
export async function seedCompanyHistory({ db, companies, today }: DemoPark): Promise<void> {
  const renamed = companies[SAMPLE_COMPANIES.length - 1];
  const name = '成都澄观医学检验实验室有限公司';
  if (renamed)
    await insertAll(db, 'formerNames', [{ name, nameKey: matchKey(name), companyId: renamed.id }]);

  const leaver = companies.at(-1);
  if (!leaver || companies.length < LEAST_FOR_A_LEAVER) return;
  await db
    .updateTable('companies')
    .set({ settled: 0, movedOutOn: addDays(today, -1) })
    .where('id', '=', leaver.id)
    .execute();
  await db
    .updateTable('rooms')
    .set({ companyId: null })
    .where('companyId', '=', leaver.id)
    .execute();
}
