import {
  areaSizeOf,
  compareText,
  parkDate,
  type CalendarDate,
  type ContractInput,
  type LeaseRoom,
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

/** The rooms of these contracts, by contract. */
export async function linkedRooms(
  db: Db,
  contractIds: readonly string[],
): Promise<Map<string, NamedRoom[]>> {
  const linked = new Map<string, NamedRoom[]>();
  for (const ids of inBatches(contractIds)) {
    const rooms = await namedRooms(db)
      .innerJoin('contractRooms', 'contractRooms.roomId', 'rooms.id')
      .select('contractId')
      .where('contractId', 'in', ids)
      .execute();
    for (const { contractId, ...room } of sortedRooms(rooms))
      linked.set(contractId, [...(linked.get(contractId) ?? []), room]);
  }
  return linked;
}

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
  input: ContractInput,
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

/** Loads what some contracts hold, and answers for each by its id. */
export async function holdingsOf(db: Db, ids: string[]) {
  const rooms = await linkedRooms(db, ids);
  const files = await signedCopies(db, ids);
  return (id: string) => ({
    rooms: (rooms.get(id) ?? []).map(toLeaseRoom),
    files: files.flatMap(({ subjectId, ...file }) => (subjectId === id ? file : [])),
  });
}
