import type { CalendarDate } from '@biopark/domain/internal';
import { sql } from 'kysely';
import { acrossCompanies } from '../db/companyTables.ts';
import type { Db } from '../db/store.ts';

/** Over `contracts` joined to `contractRooms`: the first and the last day on which the room is held. */
export const holdStart = sql<CalendarDate>`case when contract_rooms.held_from > contracts.start_date
  then contract_rooms.held_from else contracts.start_date end`;
export const holdEnd = sql<CalendarDate>`case
  when contract_rooms.held_until < coalesce(contracts.terminated_on, contracts.end_date)
  then contract_rooms.held_until else coalesce(contracts.terminated_on, contracts.end_date) end`;

/**
 * The outer query's room's first approved lease that covers a day, or that starts later. It is
 * never joined to: PostgreSQL then runs it for every pair of room and contract in a new table.
 */
const firstLease = (db: Db, starts: '<=' | '>', day: CalendarDate) =>
  db
    .selectFrom('contractRooms')
    .innerJoin('contracts', 'contracts.id', 'contractRooms.contractId')
    .innerJoin('companies', 'companies.id', 'contracts.companyId')
    .where('contractRooms.roomId', '=', sql.ref<string>('rooms.id'))
    .where('contracts.reviewState', '=', 1)
    .where(holdStart, starts, day)
    .where(holdEnd, '>=', day)
    .where(holdEnd, '>=', holdStart)
    // Rent runs through the day of a move-out, but the rooms are handed back on it.
    .where((eb) => eb('companies.movedOutOn', 'is', null).or('companies.movedOutOn', '>', day))
    .orderBy(holdStart)
    .orderBy('contracts.id')
    .limit(1);

/** Whether the allocation in `rooms` ended before a day, with its company's lease of the room. */
export const allocationLapsed = (day: CalendarDate) => sql<boolean>`exists (
  select 1 from contract_rooms join contracts on contracts.id = contract_rooms.contract_id
  where contract_rooms.room_id = rooms.id and contract_rooms.released = 0
    and contracts.company_id = rooms.company_id and contracts.review_state = 1
    and ${holdEnd} >= ${holdStart} and ${holdEnd} < ${day})`;

/**
 * The rooms as `rooms`, each with its building, its region and its holder on a day: the company
 * whose lease covers the day, or else the one that it is allocated to. `nextLeaseId` and
 * `nextHolderId` are those of the first lease that starts later.
 */
export function placedRooms(scoped: Db, day: CalendarDate) {
  const db = acrossCompanies(scoped);
  const [lease, later] = [firstLease(db, '<=', day), firstLease(db, '>', day)];
  const allocated = sql`case when not ${allocationLapsed(day)} then rooms.company_id end`;
  return db.selectFrom(
    db
      .selectFrom('rooms')
      .innerJoin('buildings', 'buildings.id', 'rooms.buildingId')
      .selectAll('rooms')
      .select([
        'buildings.name as building',
        'buildings.region',
        sql<string | null>`${lease.select('contracts.id')}`.as('leaseId'),
        sql<string | null>`coalesce(${lease.select('contracts.companyId')}, ${allocated})`.as(
          'holderId',
        ),
        sql<string | null>`${later.select('contracts.id')}`.as('nextLeaseId'),
        sql<string | null>`${later.select('contracts.companyId')}`.as('nextHolderId'),
        sql<string>`buildings.name_key || rooms.number_key`.as('searchKey'),
      ])
      .as('rooms'),
  );
}

export const roomsHeldBy = (db: Db, companyId: string, day: CalendarDate) =>
  placedRooms(db, day).where('holderId', '=', companyId);
