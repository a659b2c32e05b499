import { addDays, addMonths, matchKey, REGIONS } from '@biopark/domain/internal';
import { createCompany } from '../../areas/people/companies/companies.ts';
import { createRooms, type NewRoom } from '../../areas/people/companies/rooms.ts';
import { insertAll } from '../../platform/db/queries.ts';
import { updateRow } from '../../platform/db/rows.ts';
import { addRegions } from '../../platform/directory/regions.ts';
import type { DemoPark, DemoRoom } from '../demoPark.ts';
import { SAMPLE_COMPANIES } from '../names.ts';
import { logPastSteps, type PastStep } from '../pastSteps.ts';

const FLOORS = 6;
const ROOMS_PER_FLOOR = 4;
const SPARE_ROOMS = 60;
/** In a smaller park every company keeps its room. */
const LEAST_FOR_A_LEAVER = 30;

/** Rooms are dealt out over the regions in turn, so that even a small park uses them all. */
function roomAt(index: number): NewRoom {
  const region = REGIONS[index % REGIONS.length] ?? '';
  const position = Math.floor(index / REGIONS.length);
  const letter = { 加速器一期: 'J', 加速器二期: 'S' }[region] ?? region.toUpperCase();
  const block = `${letter}${Math.floor(position / (FLOORS * ROOMS_PER_FLOOR)) + 1}`;
  const floor = (Math.floor(position / ROOMS_PER_FLOOR) % FLOORS) + 1;
  const building = `${block}栋`;
  const number = `${block}-0${floor}0${(position % ROOMS_PER_FLOOR) + 1}`;
  return { region, building, floor, number };
}

export async function seedCompanies(park: DemoPark, count: number): Promise<void> {
  const { db, names, today, months } = park;
  const founded = new Date(addMonths(today, -months - 1));
  await addRegions(db, REGIONS);
  const places = Array.from(
    { length: Math.max(count, SAMPLE_COMPANIES.length) + SPARE_ROOMS },
    (_, index) => roomAt(index),
  );
  const rooms = (await createRooms(db, founded, places)).map((row, index): DemoRoom => ({
    ...roomAt(index),
    ...row,
  }));
  park.freeRooms.push(...rooms.slice(-SPARE_ROOMS));

  for (const [index, room] of rooms.slice(0, -SPARE_ROOMS).entries()) {
    const name = SAMPLE_COMPANIES[index] ?? names.company();
    const creditCode = names.creditCode();
    const contactName = names.person();
    room.companyId = await createCompany(db, founded, {
      name,
      creditCode,
      legalRepresentative: contactName,
      registerAddr: `慧谷东路8号${room.building}${room.floor}层`,
      contactName,
      contactTel: names.mobile(),
      settled: 1,
    });
    park.companies.push({ id: room.companyId, name, creditCode, rooms: [room] });
    await updateRow(db, 'rooms', room.id, { companyId: room.companyId });
  }
}

/** One company has had another name, and the newest has just moved out. */
export async function seedCompanyHistory(park: DemoPark): Promise<void> {
  const { db, companies, today, months } = park;
  const by = park.users.get('service') ?? { id: null, realname: '' };
  const step = (subjectId: string, date: string, action: string, note?: string): PastStep => ({
    subjectId,
    at: new Date(`${date}T02:00:00Z`),
    by,
    action,
    note,
  });
  await db.updateTable('companies').set({ serviceOfficer: by.realname }).execute();
  const steps = companies.map(({ id }) => step(id, addMonths(today, -months - 1), '登记企业'));

  const renamed = companies[SAMPLE_COMPANIES.length - 1];
  if (renamed) {
    const name = '成都澄观医学检验实验室有限公司';
    await insertAll(db, 'formerNames', [{ name, nameKey: matchKey(name), companyId: renamed.id }]);
    steps.push(
      step(renamed.id, addMonths(today, -months), '企业更名', `${name} → ${renamed.name}`),
    );
  }

  const leaver = companies.length < LEAST_FOR_A_LEAVER ? undefined : companies.at(-1);
  if (leaver) {
    const { id, rooms } = leaver;
    const movedOutOn = addDays(today, -1);
    await updateRow(db, 'companies', id, { settled: 0, movedOutOn });
    await db.updateTable('rooms').set({ companyId: null }).where('companyId', '=', id).execute();
    const held = JSON.stringify(rooms.map((room) => ({ id: room.id, number: room.number })));
    await insertAll(db, 'departures', [{ companyId: id, rooms: held, consequences: '[]' }]);
    steps.push(step(id, movedOutOn, '办理迁出', '迁往自建厂区'));
  }
  await logPastSteps(db, 'company', steps);
}
