import { parkDate } from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { placedRooms } from '../../../platform/directory/placedRooms.ts';
import { buildingNames, roomNamer } from '../../../platform/directory/roomNames.ts';
import { setRoles } from '../accounts/users.ts';
import {
  clashesWith,
  createCompany,
  officerNamed,
  outsideCompanyOf,
  updateCompany,
} from '../companies/companies.ts';
import { allocateRooms } from '../companies/rooms.ts';
import type { SettlementRow } from './tables.ts';
import { passToCompany, providerKind, settlementKind } from './versions.ts';

type Reading = Pick<Context, 'db' | 'now'>;

/** `occupant` has the room today, or leases it from a later day. */
export async function roomsWanted({ db, now }: Reading, settlementIds: string[]) {
  if (settlementIds.length === 0) return [];
  const rooms = await placedRooms(db, parkDate(now))
    .innerJoin('settlementRooms', 'settlementRooms.roomId', 'rooms.id')
    .leftJoin('companies', (join) =>
      join.on('companies.id', '=', (eb) => eb.fn.coalesce('holderId', 'nextHolderId')),
    )
    .select(['settlementId', 'rooms.id', 'buildingId', 'floor', 'number'])
    .select(['companies.id as occupantId', 'companies.name as occupant'])
    .where('settlementId', 'in', settlementIds)
    .orderBy('number')
    .execute();
  const [nameOf, buildings] = [await roomNamer(db), await buildingNames(db)];
  return rooms.map((room) => ({
    ...room,
    name: nameOf(room),
    building: buildings.get(room.buildingId),
  }));
}

/** The wanted rooms that are another company's. Those that its own outside record leases are not. */
async function roomsOfOthers(context: Reading, row: SettlementRow) {
  const own = await outsideCompanyOf(context.db, row);
  return (await roomsWanted(context, [row.id])).filter(
    ({ occupantId }) => occupantId && occupantId !== own?.id,
  );
}

export type WantedRoom = Awaited<ReturnType<typeof roomsWanted>>[number];

/** Why a user cannot become a new company's super administrator, if anything stops it. */
export async function applicantProblem(db: Db, userId: string): Promise<string | undefined> {
  const roles = await db
    .selectFrom('users')
    .leftJoin('userRoles', 'userRoles.userId', 'users.id')
    .leftJoin('companies', 'companies.id', 'users.companyId')
    .select(['active', 'role', 'companies.name as employer'])
    .where('users.id', '=', userId)
    .execute();
  const [user] = roles;
  if (!user?.active) return '申请人的账号已停用';
  if (user.employer) return `申请人已加入“${user.employer}”`;
  return roles.some(({ role }) => role && role !== 'unattached')
    ? '园区人员的账号不能申请入驻'
    : undefined;
}

/** The registered companies that an application collides with. Its own outside record is none. */
export const clashesOf = async (
  db: Db,
  { name, creditCode }: Pick<SettlementRow, 'name' | 'creditCode'>,
) =>
  clashesWith(db, { id: (await outsideCompanyOf(db, { name, creditCode }))?.id, name, creditCode });

/** What makes approval impossible. */
async function obstaclesTo(db: Db, row: SettlementRow): Promise<string[]> {
  const clashes = await clashesOf(db, row);
  const problem = await applicantProblem(db, row.applicantId);
  return [...clashes.map(({ message }) => message), ...(problem ? [problem] : [])];
}

/** What the reviewer of a pending application should know. */
export async function warningsAbout(context: Reading, row: SettlementRow): Promise<string[]> {
  if (row.reviewState !== 0) return [];
  const { db } = context;
  const nameOf = await roomNamer(db);
  const rivals = db
    .selectFrom('settlements')
    .select('name')
    .where('reviewState', '=', 0)
    .where('settlements.id', '<>', row.id);
  const sameCode = await rivals.where('creditCode', '=', row.creditCode).execute();
  const sameRoom = await rivals
    .innerJoin('settlementRooms as theirs', 'theirs.settlementId', 'settlements.id')
    .innerJoin('settlementRooms as ours', 'ours.roomId', 'theirs.roomId')
    .innerJoin('rooms', 'rooms.id', 'ours.roomId')
    .select(['number', 'buildingId'])
    .where('ours.settlementId', '=', row.id)
    .execute();
  const outside = await outsideCompanyOf(db, row);
  const warnings = [
    ...(outside ? [`通过后，园外企业“${outside.name}”将转为入驻企业，保留其来源和走访记录`] : []),
    ...(await obstaclesTo(db, row)),
    ...(await roomsOfOthers(context, row)).map(
      ({ name, occupant }) => `房间 ${name} 已由“${occupant}”使用，通过后不会分配`,
    ),
    ...sameCode.map(({ name }) => `待审核的“${name}”填写了相同的统一社会信用代码`),
    ...sameRoom.map((rival) => `待审核的“${rival.name}”也申请了房间 ${nameOf(rival)}`),
  ];
  return [...new Set(warnings)];
}

/** What an approved applicant is told of the rooms that it does not get. */
export async function withheldRooms(
  context: Reading,
  row: SettlementRow,
): Promise<string | undefined> {
  const taken = await roomsOfOthers(context, row);
  if (taken.length === 0) return undefined;
  return `房间 ${taken.map(({ name }) => name).join('、')} 已被占用，未能分配，请联系园区另行安排`;
}

/**
 * What approval does: makes the company or brings its outside record in, gives it those of its rooms that are free, and makes the
 * applicant its super administrator. What they applied for in its name passes to it.
 */
export async function settle(context: Context, settlement: SettlementRow): Promise<void> {
  const { db, now, log } = context;
  const obstacles = await obstaclesTo(db, settlement);
  if (obstacles.length > 0) throw new Refusal('conflict', `无法通过：${obstacles.join('；')}`);

  const outside = await outsideCompanyOf(db, settlement);
  const columns = {
    name: settlement.name,
    creditCode: settlement.creditCode,
    legalRepresentative: settlement.legalRepresentative,
    registerAddr: settlement.registerAddr,
    contactName: settlement.businessContacts,
    contactTel: settlement.businessContactTel,
    ...(!outside?.officerId && (await officerNamed(db, settlement.corporateServicePersonnel))),
    settled: 1 as const,
  };
  if (outside) await updateCompany(context, outside, columns);
  const companyId = outside?.id ?? (await createCompany(db, now, columns));
  log({ subject: 'company', subjectId: companyId, action: '通过入驻申请', note: settlement.name });

  const rooms = await roomsWanted(context, [settlement.id]);
  const withheld = rooms.filter(({ occupantId }) => occupantId && occupantId !== companyId);
  await allocateRooms(
    context,
    companyId,
    rooms.filter((room) => !withheld.includes(room)).map(({ id }) => id),
  );
  for (const { name } of withheld)
    log({
      subject: 'settlement',
      subjectId: settlement.id,
      action: '未分配房间',
      note: `${name} 已被占用`,
    });

  await updateRow(db, 'users', settlement.applicantId, { companyId, mustChangePassword: 1 });
  await setRoles(db, settlement.applicantId, ['companySuperAdmin']);

  await passToCompany(db, settlementKind, settlement.id, companyId);
  const { applicantId, nameKey } = settlement;
  const offers = db
    .selectFrom('providers')
    .select('id')
    .where((eb) => eb.and({ applicantId, nameKey }))
    .where('companyId', 'is', null);
  for (const { id } of await offers.execute()) await passToCompany(db, providerKind, id, companyId);
}
