import {
  fromFen,
  type CalendarDate,
  type RoomLease,
  type RoomStanding,
  type RoomTally,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import { inBatches } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { holdEnd, holdStart, placedRooms } from '../../../platform/directory/placedRooms.ts';
import { inReadingOrder } from '../../../platform/directory/roomNames.ts';
import type { RoomRow } from '../../../platform/directory/tables.ts';

type Held = Pick<RoomRow, 'id' | 'area'> &
  Record<'holderId' | 'leaseId' | 'nextLeaseId', string | null>;

export const byFloorAndNumber = (a: Pick<RoomRow, 'floor' | 'number'>, b: typeof a): number =>
  a.floor - b.floor || inReadingOrder(a.number, b.number);

const distinct = (ids: (string | null)[]) => [...new Set(ids.filter((id) => id !== null))];

/** Fetches the companies and leases of some rows of `placedRooms`, and gives what shows each row. */
export async function standingMaker(
  db: Db,
  rooms: readonly Held[],
): Promise<(room: Held) => RoomStanding> {
  const companies = new Map<string | null, RoomStanding['company']>();
  for (const ids of inBatches(distinct(rooms.map(({ holderId }) => holderId))))
    for (const company of await db
      .selectFrom('companies')
      .select(['id', 'name'])
      .where('id', 'in', ids)
      .execute())
      companies.set(company.id, company);

  const leases = new Map<string | null, RoomLease>();
  /** By lease and room, where a change added the room or gave it up. */
  const partly = new Map<string, Pick<RoomLease, 'startDate' | 'endDate'>>();
  for (const ids of inBatches(
    distinct(rooms.flatMap((room) => [room.leaseId, room.nextLeaseId])),
  )) {
    const rows = await db
      .selectFrom('contracts')
      .innerJoin('companies', 'companies.id', 'contracts.companyId')
      .select([
        'contracts.id',
        'contractNo',
        'startDate',
        'endDate',
        'terminatedOn',
        'companyId',
        'companies.name',
      ])
      .where('contracts.id', 'in', ids)
      .execute();
    for (const { companyId, name, terminatedOn, endDate, ...lease } of rows)
      leases.set(lease.id, {
        ...lease,
        endDate: terminatedOn ?? endDate,
        company: { id: companyId, name },
      });
    for (const { contractId, roomId, ...days } of await db
      .selectFrom('contractRooms')
      .innerJoin('contracts', 'contracts.id', 'contractRooms.contractId')
      .select(['contractId', 'roomId', holdStart.as('startDate'), holdEnd.as('endDate')])
      .where('contractId', 'in', ids)
      .where('stages', 'is not', null)
      .orderBy('heldFrom')
      .execute())
      partly.set(`${contractId}|${roomId}`, days);
  }
  function leaseOf(leaseId: string | null, roomId: string) {
    const lease = leases.get(leaseId);
    return lease ? { ...lease, ...partly.get(`${leaseId}|${roomId}`) } : null;
  }
  return ({ id, area, holderId, leaseId, nextLeaseId }) => ({
    area: area === null ? null : fromFen(area),
    company: companies.get(holderId) ?? null,
    lease: leaseOf(leaseId, id),
    nextLease: leaseOf(nextLeaseId, id),
  });
}

const countWhere = (condition: string) =>
  sql<number>`count(case when ${sql.raw(condition)} then 1 end)`;

/** What to select from `placedRooms` for `shownTally`. */
export const tallyColumns = [
  sql<number>`count(*)`.as('rooms'),
  sql<number>`count(holder_id)`.as('taken'),
  countWhere('holder_id is null and next_lease_id is not null').as('reserved'),
  sql<number>`coalesce(sum(area), 0)`.as('area'),
  sql<number>`coalesce(sum(case when holder_id is not null then area end), 0)`.as('takenArea'),
  countWhere('area is null').as('unmeasured'),
  countWhere('area is null and holder_id is not null').as('takenUnmeasured'),
] as const;

export const shownTally = <Row extends Record<keyof RoomTally, number>>({
  area,
  takenArea,
  ...counts
}: Row) => ({
  ...counts,
  area: fromFen(Number(area)),
  takenArea: fromFen(Number(takenArea)),
});

export const talliesOfRooms = async (db: Db, today: CalendarDate, by: 'region' | 'buildingId') =>
  (
    await placedRooms(db, today)
      .select([sql.ref<string>(by).as('id'), ...tallyColumns])
      .groupBy(by)
      .orderBy(by)
      .execute()
  ).map(shownTally);
