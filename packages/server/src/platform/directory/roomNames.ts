import { matchKey } from '@biopark/domain/internal';
import { sql } from 'kysely';
import { acrossCompanies } from '../db/companyTables.ts';
import type { Db } from '../db/store.ts';
import { roomFinder, type RoomMatch } from './roomFinder.ts';

// A number is unique only in its building, and a building's name only in its region.

interface Numbered {
  buildingId: string;
  number: string;
}

export const inReadingOrder = new Intl.Collator('zh-CN', { numeric: true }).compare;

/** Each building's name by its id, after its region where another building has that name too. */
export async function buildingNames(db: Db): Promise<Map<string, string>> {
  const buildings = await db.selectFrom('buildings').selectAll().execute();
  const counts = new Map<string, number>();
  for (const { nameKey } of buildings) counts.set(nameKey, (counts.get(nameKey) ?? 0) + 1);
  return new Map(
    buildings.map(({ id, region, name, nameKey }) => [
      id,
      counts.get(nameKey) === 1 ? name : `${region} ${name}`,
    ]),
  );
}

/** Names a room by its number, after its building where another building has that number too. */
export async function roomNamer(db: Db): Promise<(room: Numbered) => string> {
  const rows = await db
    .selectFrom('rooms')
    .select('numberKey')
    .groupBy('numberKey')
    .having(sql`count(*)`, '>', 1)
    .execute();
  const shared = new Set(rows.map(({ numberKey }) => numberKey));
  const buildings = shared.size > 0 ? await buildingNames(db) : undefined;
  return ({ buildingId, number }) =>
    shared.has(matchKey(number)) ? `${buildings?.get(buildingId)} ${number}` : number;
}

/** What is certain of the registered rooms that a bill's free text names. */
interface MeantRooms {
  /** The same for every spelling of those rooms. Undefined if rooms of several buildings fit. */
  key: string | undefined;
  /** Undefined if they lie in several regions. */
  region: string | undefined;
}

/**
 * Of several rooms that fit a text, takes those that the company has, or has leased at any time,
 * since a last bill comes after the lease's end. Gives nothing for a text that is no room.
 */
export async function roomReader(
  scoped: Db,
): Promise<(text: string, companyId: string) => MeantRooms | undefined> {
  const db = acrossCompanies(scoped);
  const find = await roomFinder(db);
  const leased = await db
    .selectFrom('contractRooms')
    .innerJoin('contracts', 'contracts.id', 'contractRooms.contractId')
    .select(['roomId', 'companyId'])
    .where('reviewState', '=', 1)
    .execute();
  const tenancies = new Set(leased.map(({ roomId, companyId }) => `${roomId}|${companyId}`));
  const matches = new Map<string, RoomMatch>();

  return (text, companyId) => {
    const match = matches.get(text) ?? find(text);
    matches.set(text, match);
    const fitting = match.outcome === 'found' ? match.rooms : match.candidates;
    if (!fitting) return undefined;
    const own = fitting.filter(
      (room) => room.companyId === companyId || tenancies.has(`${room.id}|${companyId}`),
    );
    const rooms = match.rooms ?? (own.length > 0 ? own : fitting);
    // Of a list such as 101、102, only the first unclear name has candidates.
    const certain = match.rooms ?? (rooms.length === 1 && !/[、,;，；/+\s]/.test(text));
    const region = rooms[0]?.region;
    return {
      key: certain
        ? rooms
            .map(({ id }) => id)
            .sort()
            .join()
        : undefined,
      region: rooms.every((room) => room.region === region) ? region : undefined,
    };
  };
}
