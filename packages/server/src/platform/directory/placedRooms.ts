import type { CalendarDate } from '@biopark/domain/internal';
import { sql } from 'kysely';
import { acrossCompanies } from '../db/companyTables.ts';
import type { Db } from '../db/store.ts';

/** The approved leases that cover a day, with each room that they name. */
const leasesOn = (db: Db, day: CalendarDate) =>
  db
    .selectFrom('contractRooms')
    .innerJoin('contracts', 'contracts.id', 'contractRooms.contractId')
    .select(['contractRooms.roomId', 'contracts.id', 'contracts.companyId'])
    .where('contracts.reviewState', '=', 1)
    .where('contracts.startDate', '<=', day)
    .where(sql<string>`coalesce(contracts.terminated_on, contracts.end_date)`, '>=', day);

/**
 * The rooms as `rooms`, each with its building, its region and its holder on a day: the company
 * whose lease covers the day, or else the one that it is allocated to.
 */
export function placedRooms(scoped: Db, day: CalendarDate) {
  const db = acrossCompanies(scoped);
  return db.selectFrom(
    db
      .selectFrom('rooms')
      .innerJoin('buildings', 'buildings.id', 'rooms.buildingId')
      .leftJoin(leasesOn(db, day).as('lease'), 'lease.roomId', 'rooms.id')
      .selectAll('rooms')
      .select([
        'buildings.name as building',
        'buildings.region',
        'lease.id as leaseId',
        sql<string | null>`coalesce(lease.company_id, rooms.company_id)`.as('holderId'),
        sql<string>`buildings.name_key || '|' || rooms.number_key`.as('searchKey'),
      ])
      .as('rooms'),
  );
}

export const roomsHeldBy = (db: Db, companyId: string, day: CalendarDate) =>
  placedRooms(db, day).where('holderId', '=', companyId);
