import { addDays, addMonths, matchKey, REGIONS } from '@biopark/domain/internal';
import { createCompany } from '../../areas/people/companies/companies.ts';
import { createRooms } from '../../areas/people/companies/rooms.ts';
import { insertAll } from '../../platform/db/queries.ts';
import { updateRow } from '../../platform/db/rows.ts';
import { addRegions } from '../../platform/directory/regions.ts';
import type { DemoPark } from '../demoPark.ts';
import { SAMPLE_COMPANIES } from '../names.ts';
import { logPastSteps, type PastStep } from '../pastSteps.ts';
import { planRooms, type PlannedRoom } from './floorPlans.ts';

/** In a smaller park every company keeps its room. */
const LEAST_FOR_A_LEAVER = 30;

/** The company whose lease starts next month. */
const NEXT_TO_MOVE_IN = 4;

/** Gives that company a vacant room in its building that only its lease will hold, which shows as 待入驻. */
function promiseRoom({ companies, freeRooms }: DemoPark): void {
  const rooms = companies[NEXT_TO_MOVE_IN]?.rooms ?? [];
  const at = freeRooms.findIndex(({ buildingId }) => buildingId === rooms[0]?.buildingId);
  if (at >= 0) rooms.push(...freeRooms.splice(at, 1));
}

export async function seedCompanies(park: DemoPark, count: number): Promise<void> {
  const { db, names, today, months } = park;
  const founded = new Date(addMonths(today, -months - 1));
  await addRegions(db, REGIONS);
  const size = Math.max(count, SAMPLE_COMPANIES.length);
  const plan = planRooms(size);
  const firstRooms = new Map([...plan].reverse().map((room) => [room.tenant, room]));

  for (let index = 0; index < size; index++) {
    const name = SAMPLE_COMPANIES[index] ?? names.company();
    const creditCode = names.creditCode();
    const contactName = names.person();
    const room = firstRooms.get(index);
    const id = await createCompany(db, founded, {
      name,
      creditCode,
      legalRepresentative: contactName,
      registerAddr: `慧谷东路8号${room?.building}${room?.floor}层`,
      contactName,
      contactTel: names.mobile(),
      settled: 1,
    });
    park.companies.push({ id, name, creditCode, rooms: [] });
  }

  const companyOf = ({ tenant = -1 }: PlannedRoom) => park.companies[tenant];
  const rows = await createRooms(
    db,
    founded,
    plan.map((room) => ({ ...room, companyId: companyOf(room)?.id })),
  );
  for (const [index, planned] of plan.entries()) {
    const { region, building } = planned;
    const row = rows[index];
    if (row) (companyOf(planned)?.rooms ?? park.freeRooms).push({ ...row, region, building });
  }
  if (size >= LEAST_FOR_A_LEAVER) promiseRoom(park);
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
