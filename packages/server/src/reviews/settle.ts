import { setRoles } from '../accounts/users.ts';
import type { WorkContext } from '../backend/context.ts';
import { Refusal } from '../backend/refusal.ts';
import { createCompany } from '../companies/companies.ts';
import type { Db } from '../db/store.ts';
import type { SettlementRow } from './tables.ts';

export const roomsWanted = (db: Db, settlementId: string) =>
  db
    .selectFrom('settlementRooms')
    .innerJoin('rooms', 'rooms.id', 'settlementRooms.roomId')
    .leftJoin('companies', 'companies.id', 'rooms.companyId')
    .select(['rooms.id', 'building', 'floor', 'number', 'companies.name as occupant'])
    .where('settlementId', '=', settlementId)
    .orderBy('number')
    .execute();

/** What makes approval impossible. */
export async function obstaclesTo(
  db: Db,
  { creditCode, nameKey, applicantId }: SettlementRow,
): Promise<string[]> {
  const twins = await db
    .selectFrom('companies')
    .select(['name', 'creditCode'])
    .where((eb) => eb.or({ creditCode, nameKey }))
    .execute();
  const employer = await db
    .selectFrom('users')
    .innerJoin('companies', 'companies.id', 'users.companyId')
    .select('companies.name')
    .where('users.id', '=', applicantId)
    .executeTakeFirst();
  return [
    ...twins.map((twin) =>
      twin.creditCode === creditCode
        ? `统一社会信用代码已被“${twin.name}”登记`
        : `已有同名企业“${twin.name}”`,
    ),
    ...(employer ? [`申请人已加入“${employer.name}”`] : []),
  ];
}

/**
 * What approval does: makes the company, gives it those of its rooms that are free, and makes the
 * applicant its super administrator. Gives the company's id.
 */
export async function settle(
  { db, now, log }: WorkContext,
  settlement: SettlementRow,
): Promise<string> {
  const obstacles = await obstaclesTo(db, settlement);
  if (obstacles.length > 0) throw new Refusal('conflict', `无法通过：${obstacles.join('；')}`);

  const companyId = await createCompany(db, now, {
    name: settlement.name,
    creditCode: settlement.creditCode,
    contactName: settlement.businessContacts,
    contactTel: settlement.businessContactTel,
    settled: 1,
  });
  for (const room of await roomsWanted(db, settlement.id)) {
    if (room.occupant)
      log({
        subject: 'settlement',
        subjectId: settlement.id,
        action: '未分配房间',
        note: `${room.number} 已被占用`,
      });
    else await db.updateTable('rooms').set({ companyId }).where('id', '=', room.id).execute();
  }
  await db
    .updateTable('users')
    .set({ companyId, mustChangePassword: 1 })
    .where('id', '=', settlement.applicantId)
    .execute();
  await setRoles(db, settlement.applicantId, ['companySuperAdmin']);
  return companyId;
}
