import {
  fromFen,
  type MeetingOption,
  type MeetingOptionKind,
  type MeetingRoom,
} from '@biopark/domain/internal';
import { rowById } from '../../../platform/backend/refusal.ts';
import type { Db } from '../../../platform/db/store.ts';
import type { OptionRow } from './tables.ts';

export const liveOptions = (db: Db, kind: MeetingOptionKind) =>
  db
    .selectFrom('meetingOptions')
    .selectAll()
    .where('kind', '=', kind)
    .where('deletedAt', 'is', null)
    .orderBy('id');

export const toOption = ({ id, version, name, note, price, unit }: OptionRow): MeetingOption => ({
  id,
  version,
  name,
  note: note ?? undefined,
  price: price === null ? undefined : fromFen(price),
  unit: unit ?? undefined,
});

export const allOptions = async (db: Db, kind: MeetingOptionKind): Promise<MeetingOption[]> =>
  (await liveOptions(db, kind).execute()).map((row) => toOption(row));

/** By place, then from the smallest. */
export const liveRooms = (db: Db) =>
  db
    .selectFrom('meetingRooms as r')
    .innerJoin('meetingOptions as place', 'place.id', 'r.placeId')
    .selectAll('r')
    .select('place.name as placeName')
    .where('r.deletedAt', 'is', null)
    .orderBy('r.placeId')
    .orderBy('r.capacity')
    .orderBy('r.id');

export const liveRoom = (db: Db, id: string) => rowById(liveRooms(db), id, '会议室', 'r.id');

/** Fetches the facilities, and gives what turns each row into a room. */
export async function roomShower(db: Db) {
  const everyFacility = await allOptions(db, 'facility');
  return (row: Awaited<ReturnType<typeof liveRoom>>): MeetingRoom => {
    const ids = JSON.parse(row.facilityIds) as string[];
    const facilities = everyFacility.filter(({ id }) => ids.includes(id));
    return {
      id: row.id,
      version: row.version,
      name: row.name,
      placeId: row.placeId,
      placeName: row.placeName,
      capacity: row.capacity,
      rate: fromFen(row.rate),
      opensAt: row.opensAt,
      closesAt: row.closesAt,
      facilityIds: facilities.map(({ id }) => id),
      facilities: facilities.map(({ name }) => name),
      note: row.note ?? undefined,
      available: row.available === 1,
    };
  };
}
