import {
  formatPeriod,
  leaseRoomName,
  parkDate,
  type CalendarDate,
  type OfferedRoom,
  type Period,
  type ReviewState,
  type RoomOfferQuery,
} from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { allocationLapsed, holdEnd, holdStart } from '../../../platform/directory/placedRooms.ts';
import { namedRooms, type NamedRoom } from '../../../platform/directory/roomFinder.ts';
import { roomNamer } from '../../../platform/directory/roomNames.ts';
import { overlap } from './contractQueries.ts';
import { daysOfHold, sortedRooms, toLeaseRoom, type HeldRoom } from './leaseRooms.ts';

/** A lease's claim on one room. */
export interface Hold extends Period {
  roomId: string;
  contractNo: string;
  tenantName: string;
  reviewState: ReviewState;
}

/** A rejected contract claims nothing. */
export const holds = (db: Db) =>
  db
    .selectFrom('contractRooms')
    .innerJoin('contracts', 'contracts.id', 'contractRooms.contractId')
    .innerJoin('companies', 'companies.id', 'contracts.companyId')
    .select(['roomId', 'contractId', 'contractNo', 'reviewState', 'contracts.companyId'])
    .select(['companies.name as tenantName', holdStart.as('start'), holdEnd.as('end')])
    .where('reviewState', '<>', -1)
    .orderBy('startDate');

export const clashMessage = (
  room: NamedRoom,
  hold: Hold,
  whose = hold.reviewState === 0 ? '待审核的' : '',
): string =>
  `房间 ${leaseRoomName(room)} 在 ${formatPeriod(hold)} 已有${whose}合同 ${hold.contractNo}（${hold.tenantName}）`;

interface Claim {
  /** The claiming contract, whose own holds do not count. */
  id: string;
  companyId: string;
  rooms: readonly HeldRoom[];
  days: Period;
}

const idsOf = (rooms: readonly NamedRoom[]) => ['', ...rooms.map(({ id }) => id)];

/** A sentence for each other lease that has one of the rooms on one of the days. */
export async function clashesOf(
  db: Db,
  { id, rooms, days }: Claim,
  among: ReviewState[],
): Promise<string[]> {
  const others = await holds(db)
    .where('roomId', 'in', idsOf(rooms))
    .where('reviewState', 'in', among)
    .where('contractId', '<>', id)
    .execute();
  const byLease = new Map<string, string>();
  for (const room of rooms)
    for (const hold of others)
      if (
        hold.roomId === room.id &&
        overlap(daysOfHold(room, days), hold) &&
        !byLease.has(hold.contractId)
      )
        byLease.set(hold.contractId, clashMessage(room, hold));
  return [...byLease.values()];
}

/** The allocations that still stand on a day. */
const allocationsOn = (db: Db, day: CalendarDate) =>
  db
    .selectFrom('rooms')
    .innerJoin('companies', 'companies.id', 'rooms.companyId')
    .select(['rooms.id as roomId', 'companies.id', 'companies.name'])
    .where(({ not }) => not(allocationLapsed(day)));

/** Says so if the register gives one of the rooms to another company on a day that is still to come. */
export async function allocationInTheWay(
  { db, now }: WorkContext,
  { companyId, rooms, days }: Claim,
): Promise<string | undefined> {
  const today = parkDate(now);
  if (rooms.length === 0 || !overlap(days, { start: today, end: days.end })) return undefined;
  const day = days.start > today ? days.start : today;
  const held = rooms.filter((room) => overlap(daysOfHold(room, days), { start: day, end: day }));
  const other = await allocationsOn(db, day)
    .where('rooms.id', 'in', idsOf(held))
    .where('companies.id', '<>', companyId)
    .orderBy('rooms.number')
    .executeTakeFirst();
  const room = rooms.find(({ id }) => id === other?.roomId);
  return room && `房间 ${leaseRoomName(room)} 现分配给${other?.name}`;
}

/**
 * Why an approved lease cannot have the rooms on these days. Another company's allocation stops only
 * a lease that would begin at once: a later one may be signed while that company is still in.
 */
export async function obstacleToHolding(
  context: WorkContext,
  claim: Claim,
): Promise<string | undefined> {
  const [clash] = await clashesOf(context.db, claim, [1]);
  if (clash || claim.days.start > parkDate(context.now)) return clash;
  const allocation = await allocationInTheWay(context, claim);
  return allocation && `${allocation}，须先在企业名册中收回`;
}

/** What a reviewer should know of a pending contract's rooms. */
export async function holdWarnings(context: WorkContext, claim: Claim): Promise<string[]> {
  const obstacle = await obstacleToHolding(context, claim);
  if (obstacle) return [`${obstacle}，本合同不能通过审核`];
  const allocation = await allocationInTheWay(context, claim);
  return [
    ...(await clashesOf(context.db, claim, [0])),
    ...(allocation ? [`${allocation}，起租之日将自动收回`] : []),
  ];
}

export async function offeredRooms(
  { db, now }: WorkContext,
  query: RoomOfferQuery,
): Promise<OfferedRoom[]> {
  const today = parkDate(now);
  const start = query.startDate ?? today;
  const days = { start, end: query.endDate ?? start };
  const others = await holds(db)
    .where('contractId', '<>', query.contractId ?? '')
    .where(holdEnd, '>=', start)
    .execute();
  const leased = new Map(
    others.filter((hold) => overlap(days, hold)).map((hold) => [hold.roomId, hold.contractNo]),
  );
  const allocations = await allocationsOn(db, start > today ? start : today).execute();
  const allocated = new Map(allocations.map(({ roomId, ...company }) => [roomId, company]));
  return sortedRooms(await namedRooms(db).execute()).map((room) => ({
    ...toLeaseRoom(room),
    leasedUnder: leased.get(room.id) ?? null,
    allocatedTo: allocated.get(room.id) ?? null,
  }));
}

/**
 * Brings the register into line with the calendar. A lease that has begun ends another company's
 * allocation of its rooms, and one that is over ends its own company's, so that they are vacant.
 */
export async function settleAllocations({ db, now, log }: WorkContext): Promise<void> {
  const today = parkDate(now);
  const begun = holds(db)
    .innerJoin('rooms', 'rooms.id', 'contractRooms.roomId')
    .select([
      'rooms.number',
      'rooms.buildingId',
      'rooms.companyId as allocatedId',
      'heldFrom',
      'heldUntil',
    ])
    .where('reviewState', '=', 1)
    .where('released', '=', 0)
    .where(holdStart, '<=', today);
  const due = await begun
    .where((eb) =>
      eb.or([eb(holdEnd, '<', today), eb('rooms.companyId', '<>', eb.ref('contracts.companyId'))]),
    )
    .execute();
  if (due.length === 0) return;
  const nameOf = await roomNamer(db);
  for (const hold of due) {
    const { roomId, contractId, contractNo, companyId, allocatedId, start, end } = hold;
    const over = end < today;
    if (over)
      await db
        .updateTable('contractRooms')
        .set({ released: 1 })
        .where((eb) => eb.and({ contractId, roomId, heldFrom: hold.heldFrom }))
        .execute();
    if (!allocatedId || end < start || (over && allocatedId !== companyId)) continue;
    await updateRow(db, 'rooms', roomId, { companyId: null });
    const ending = hold.heldUntil === end ? '已变更，不再租用' : '已结束';
    const cause = over ? `合同 ${contractNo} ${ending}` : '其他企业的合同已起租';
    log({
      subject: 'company',
      subjectId: allocatedId,
      action: '收回房间',
      note: `${nameOf(hold)}：${cause}`,
    });
  }
}

/** After a lease's last day has moved. */
export async function followLastDay(
  context: WorkContext,
  id: string,
  end: CalendarDate,
): Promise<void> {
  const today = parkDate(context.now);
  if (end >= today)
    await context.db
      .updateTable('contractRooms')
      .set({ released: 0 })
      .where('contractId', '=', id)
      .where((eb) => eb('heldUntil', 'is', null).or('heldUntil', '>=', today))
      .execute();
  await settleAllocations(context);
}
