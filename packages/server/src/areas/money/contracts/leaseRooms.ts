import {
  addDays,
  areaSizeOf,
  compareText,
  parkDate,
  type CalendarDate,
  type ContractInput,
  type LeaseRoom,
  type Period,
} from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { invalidFields } from '../../../platform/backend/refusal.ts';
import { inBatches, insertAll } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import {
  namedRooms,
  type NamedRoom,
  type RoomFinder,
  roomFinder,
  type RoomMatch,
} from '../../../platform/directory/roomFinder.ts';
import { daysHeld } from './contractQueries.ts';
import { commonDays, type StoredStage } from './leaseStages.ts';
import { signedCopies } from './signedCopies.ts';
import type { ContractRow } from './tables.ts';

type Premises = Pick<ContractRow, 'roomNumber'> &
  Partial<Pick<ContractRow, 'buildingName' | 'portfolioName'>>;

export const sortedRooms = <Room extends NamedRoom>(rooms: readonly Room[]): Room[] =>
  [...rooms].sort(
    (a, b) =>
      compareText(a.building, b.building) ||
      compareText(a.region, b.region) ||
      a.floor - b.floor ||
      compareText(a.number, b.number),
  );

export const toLeaseRoom = ({
  id,
  region,
  building,
  floor,
  number,
  area,
}: NamedRoom): LeaseRoom => ({
  id,
  region,
  building,
  floor,
  number,
  areaSize: area === null ? null : areaSizeOf(area),
});

/** A room of a lease. One that a change added or gave up is held only between its dates. */
export type HeldRoom = NamedRoom & { heldFrom?: CalendarDate; heldUntil?: CalendarDate | null };

/** Those of some days on which a room is held. */
export const daysOfHold = ({ heldFrom, heldUntil }: HeldRoom, days: Period): Period =>
  commonDays(days, { start: heldFrom ?? days.start, end: heldUntil ?? days.end });

/** Every room that these contracts hold at some time, by contract. */
export async function heldRooms(
  db: Db,
  contractIds: readonly string[],
): Promise<Map<string, HeldRoom[]>> {
  const held = new Map<string, HeldRoom[]>();
  for (const ids of inBatches(contractIds)) {
    const rooms = await namedRooms(db)
      .innerJoin('contractRooms', 'contractRooms.roomId', 'rooms.id')
      .select(['contractId', 'heldFrom', 'heldUntil'])
      .where('contractId', 'in', ids)
      .execute();
    for (const { contractId, ...room } of sortedRooms(rooms))
      held.set(contractId, [...(held.get(contractId) ?? []), room]);
  }
  return held;
}

export const roomsEverHeld = async (db: Db, id: string): Promise<HeldRoom[]> =>
  (await heldRooms(db, [id])).get(id) ?? [];

/** The rooms of these contracts' last terms, by contract. */
export const linkedRooms = async (
  db: Db,
  contractIds: readonly string[],
): Promise<Map<string, NamedRoom[]>> =>
  new Map(
    [...(await heldRooms(db, contractIds))].map(([id, rooms]) => [
      id,
      rooms.filter(({ heldUntil }) => !heldUntil),
    ]),
  );

export const roomsOfLease = async (db: Db, id: string): Promise<NamedRoom[]> =>
  (await linkedRooms(db, [id])).get(id) ?? [];

export const matchPremises = (find: RoomFinder, premises: Premises): RoomMatch =>
  find(premises.roomNumber, { building: premises.buildingName, region: premises.portfolioName });

/** Whether a contract's words for its premises are still those that it was stored with. */
export const samePremises = (a: Premises, b: Premises): boolean =>
  a.roomNumber === b.roomNumber && (a.buildingName ?? null) === (b.buildingName ?? null);

/** What approval would hold: its text may name rooms that were registered after it was entered. */
export async function roomsToHold(db: Db, contract: ContractRow): Promise<NamedRoom[]> {
  const linked = await roomsOfLease(db, contract.id);
  return linked.length > 0 ? linked : (matchPremises(await roomFinder(db), contract).rooms ?? []);
}

/** The rooms that a clerk chose, or else those that the text names for certain. */
export async function roomsMeant(
  db: Db,
  input: Pick<ContractInput, 'roomIds' | 'roomNumber' | 'buildingName' | 'portfolioName'>,
  stored: ContractRow | undefined,
): Promise<NamedRoom[]> {
  const { roomIds, roomNumber = '' } = input;
  if (roomIds?.length) {
    const rooms = await namedRooms(db).where('rooms.id', 'in', roomIds).execute();
    if (rooms.length < new Set(roomIds).size)
      throw invalidFields({ roomIds: '所选房间已被删除，请重新选择' });
    return sortedRooms(rooms);
  }
  const premises = { ...input, roomNumber };
  if (stored && samePremises(premises, stored)) {
    const linked = await roomsOfLease(db, stored.id);
    if (!roomIds || linked.length === 0) return linked;
  }
  return matchPremises(await roomFinder(db), premises).rooms ?? [];
}

/** Leaves a contract with exactly these rooms. One that is already over frees none by its end. */
export async function linkRooms(
  { db, now }: WorkContext,
  contract: Pick<ContractRow, 'id' | 'startDate' | 'endDate'> & {
    terminatedOn?: CalendarDate | null;
  },
  rooms: readonly NamedRoom[],
): Promise<void> {
  const released: 0 | 1 = daysHeld(contract).end < parkDate(now) ? 1 : 0;
  await db.deleteFrom('contractRooms').where('contractId', '=', contract.id).execute();
  await insertAll(
    db,
    'contractRooms',
    rooms.map(({ id }) => ({ contractId: contract.id, roomId: id, released })),
  );
}

/** Before every lease, as the column's default is. */
const FROM_THE_START = '1900-01-01';

/** Leaves a changed lease with a hold for each run of its stages that has a room. */
export async function linkStages(
  { db, now }: WorkContext,
  contract: ContractRow,
  stages: readonly StoredStage[],
): Promise<void> {
  const contractId = contract.id;
  const stored = await db
    .selectFrom('contractRooms')
    .selectAll()
    .where('contractId', '=', contractId)
    .execute();
  const isOver = daysHeld(contract).end < parkDate(now);
  const links = stages.flatMap((stage, index) =>
    stage.roomIds
      .filter((roomId) => !stages[index - 1]?.roomIds.includes(roomId))
      .map((roomId) => {
        const without = stages.slice(index).find(({ roomIds }) => !roomIds.includes(roomId));
        const heldUntil = without ? addDays(without.from, -1) : null;
        const same = stored.find((link) => link.roomId === roomId && link.heldUntil === heldUntil);
        const released: 0 | 1 = isOver ? 1 : (same?.released ?? 0);
        const heldFrom = index === 0 ? FROM_THE_START : stage.from;
        return { contractId, roomId, heldFrom, heldUntil, released };
      }),
  );
  await db.deleteFrom('contractRooms').where('contractId', '=', contractId).execute();
  await insertAll(db, 'contractRooms', links);
}

/** Loads what some contracts hold, and answers for each by its id. */
export async function holdingsOf(db: Db, ids: string[]) {
  const rooms = await linkedRooms(db, ids);
  const files = await signedCopies(db, ids);
  return (id: string) => ({
    rooms: (rooms.get(id) ?? []).map(toLeaseRoom),
    files: files.flatMap(({ subjectId, ...file }) => (subjectId === id ? file : [])),
  });
}
