import { addDays, matchKey, toFen, type ReviewState } from '@biopark/domain/internal';
import { areaColumnsOf } from '../../areas/people/companies/areas.ts';
import { settlementKind } from '../../areas/people/reviews/versions.ts';
import { found } from '../../platform/backend/refusal.ts';
import { newId } from '../../platform/db/ids.ts';
import { insertRow } from '../../platform/db/rows.ts';
import type { DemoPark, DemoRoom } from '../demoPark.ts';
import { storeEmblem } from '../pictures.ts';
import { HOUR_MS, newApplicant, seedHistory } from './seedHistory.ts';

const REJECTIONS = [
  '营业执照的经营范围与园区产业方向不符。',
  '统一社会信用代码与营业执照不一致，请核对后重新提交。',
  '所选房间不具备生物安全二级实验室条件，请与招商专员确认后改选。',
  '缺少环评备案材料。',
];
const DISTRICTS = ['510107', '510115', '510116', '510117', '510112'];
const STREETS = ['凤凰路', '慧谷东路', '岐黄一路', '芙蓉大道', '科园南路'];
const PENDING = 13;
const PASSED = 12;
/** The logins of a user who has not applied yet, and of one whose application was rejected. */
const NEW_APPLICANT = '13900000001';
const REJECTED_APPLICANT = '13900000002';

interface Application {
  state: ReviewState;
  hoursAgo: number;
  name: string;
  creditCode: string;
  room?: DemoRoom;
  companyId?: string;
  reason?: string;
  login?: string;
}

/** A company that has settled was applied for by its super administrator, and agrees with the register. */
const founderOf = ({ db }: DemoPark, companyId = '') =>
  db
    .selectFrom('users')
    .innerJoin('userRoles', 'userRoles.userId', 'users.id')
    .innerJoin('companies', 'companies.id', 'users.companyId')
    .select(['users.id', 'realname', 'phone', 'legalRepresentative', 'registerAddr'])
    .where('companyId', '=', companyId)
    .where('role', '=', 'companySuperAdmin')
    .executeTakeFirst();

async function submit(
  park: DemoPark,
  { state, hoursAgo, name, creditCode, room, companyId, reason, login }: Application,
): Promise<void> {
  const { db, random, names } = park;
  const at = new Date(park.now.getTime() - hoursAgo * HOUR_MS - random.between(0, 59) * 60_000);
  const id = newId(at);
  const founder = await founderOf(park, companyId);
  const applicant = founder ?? (await newApplicant(park, at, login));
  await insertRow(db, 'settlements', {
    id,
    applicantId: applicant.id,
    name,
    creditCode,
    companyId,
    nameKey: matchKey(name),
    legalRepresentative: founder?.legalRepresentative ?? names.person(),
    capital: toFen(random.pick(['100', '300', '500', '1000', '2500.5', '8000']), '万元'),
    capitalUnit: '万元',
    capitalType: random.chance(0.9) ? '人民币' : '美元',
    establishmentDate: addDays(park.today, -random.between(500, 3000)),
    ...found(areaColumnsOf(['510000', '510100', random.pick(DISTRICTS)]), '地区'),
    registerAddr:
      founder?.registerAddr ??
      `${random.pick(STREETS)}${random.between(1, 600)}号${random.between(1, 9)}栋`,
    businessContacts: applicant.realname,
    businessContactPosition: random.pick(['总经理', '行政总监', '运营经理', '联合创始人']),
    businessContactTel: applicant.phone ?? '',
    whetherSettled: room ? 1 : 0,
    corporateServicePersonnel: random.chance(0.7) ? park.users.get('service')?.realname : null,
    logo: random.chance(0.8) ? await storeEmblem(park, '企业标志.png', 'settlement', id) : null,
    createdAt: at.toISOString(),
    ...(await seedHistory(park, settlementKind, { id, applicant, at, state, reason })),
  });
  if (room) await insertRow(db, 'settlementRooms', { settlementId: id, roomId: room.id });
}

export async function seedSettlements(park: DemoPark): Promise<void> {
  const { names, companies, freeRooms, months } = park;
  const newcomer = () => ({ name: names.company(), creditCode: names.creditCode() });

  for (let index = 0; index < PENDING; index++) {
    const application: Application = {
      ...newcomer(),
      state: 0,
      hoursAgo: 2 + index * 17,
      room: index % 4 === 3 ? undefined : freeRooms[index],
    };
    // The two oldest show the reviewer's warnings: a room that is taken, a credit code that is known.
    if (index === PENDING - 2) application.room = companies[3]?.rooms[0];
    if (index === PENDING - 1) application.creditCode = companies[4]?.creditCode ?? '';
    await submit(park, application);
  }
  for (const [index, reason] of REJECTIONS.entries())
    await submit(park, {
      ...newcomer(),
      state: -1,
      hoursAgo: 90 + index * 130,
      reason,
      login: index === 0 ? REJECTED_APPLICANT : undefined,
    });
  await newApplicant(park, park.now, NEW_APPLICANT);
  // The first three companies have the demo tenants as their super administrators.
  for (const [index, { id, name, creditCode, rooms }] of companies.slice(3, 3 + PASSED).entries()) {
    await submit(park, {
      state: 1,
      hoursAgo: (months + 1) * 31 * 24 + index * 200,
      name,
      creditCode,
      room: rooms[0],
      companyId: id,
    });
  }
}
