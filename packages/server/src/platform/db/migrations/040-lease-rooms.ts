import { parkDate } from '@biopark/domain/internal';
import { sql } from 'kysely';
import { roomFinder } from '../../directory/roomFinder.ts';
import { insertAll } from '../queries.ts';
import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

/**
 * Links a stored lease only where nothing speaks against it: its text names registered rooms for
 * certain, no other lease claims them for the same days, and no other company is in them.
 */
export async function leaseRooms(db: Db): Promise<void> {
  await ddl(db, `alter table contract_rooms add column released integer not null default 0`);
  const today = parkDate(new Date());
  const find = await roomFinder(db);
  const stored = await db
    .selectFrom('contracts')
    .innerJoin('companies', 'companies.id', 'contracts.companyId')
    .select(['contracts.id', 'companyId', 'reviewState', 'startDate as start', 'movedOutOn'])
    .select(['buildingName', 'roomNumber'])
    .select(sql<string>`coalesce(terminated_on, end_date)`.as('end'))
    .execute();
  const leases = stored.map((lease) => ({
    ...lease,
    rooms: find(lease.roomNumber, { building: lease.buildingName }).rooms ?? [],
  }));
  type Lease = (typeof leases)[number];

  const claims = new Map<string, Lease[]>();
  for (const lease of leases.filter(({ reviewState }) => reviewState !== -1))
    for (const { id } of lease.rooms) claims.set(id, [...(claims.get(id) ?? []), lease]);

  const contests = (other: Lease, lease: Lease) =>
    other !== lease &&
    other.reviewState >= lease.reviewState &&
    [other.start, lease.start].every((start) => start <= other.end && start <= lease.end);
  const isCertain = (lease: Lease) =>
    lease.end <= (lease.movedOutOn ?? lease.end) &&
    lease.rooms.every(
      ({ id, companyId }) =>
        (lease.end < today || (companyId ?? lease.companyId) === lease.companyId) &&
        !claims.get(id)?.some((other) => contests(other, lease)),
    );

  await insertAll(
    db,
    'contractRooms',
    leases.filter(isCertain).flatMap(({ id, end, rooms }) =>
      // A company that has stayed on after its lease keeps its room.
      rooms.map((room) => ({
        contractId: id,
        roomId: room.id,
        released: end < today ? (1 as const) : (0 as const),
      })),
    ),
  );
}
