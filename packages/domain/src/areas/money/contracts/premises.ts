import { shiftDecimal } from '../../../core/money/decimal.ts';
import { MAX_BILL_NAME_LENGTH } from '../billing/families.ts';
import { MAX_PREMISES_LENGTH, type Contract, type LeaseRoom } from './contract.ts';

export const MAX_LEASE_ROOMS = 100;
/** Room for that many numbers. */
export const MAX_ROOM_TEXT_LENGTH = 1000;

/** A room as a lease's form offers it for a term. */
export interface OfferedRoom extends LeaseRoom {
  /** The number of another lease, approved or awaiting review, that has it on a day of the term. */
  leasedUnder: string | null;
  /** The company that the register gives it to at the term's start. */
  allocatedTo: { id: string; name: string } | null;
}

/** Names a room with its building, unless its number does that, as A1-0101 in A1栋. */
export const leaseRoomName = ({
  building,
  number,
}: Pick<LeaseRoom, 'building' | 'number'>): string =>
  number.startsWith(`${building.replace(/[栋幢座]$/, '')}-`) ? number : `${building}-${number}`;

/** Square metres from hundredths. */
export const areaSizeOf = (hundredths: number): string => shiftDecimal(String(hundredths), -2);

/** What a contract says of these rooms. The area is null unless each room has one. */
export function premisesOf(
  rooms: readonly LeaseRoom[],
): Pick<Contract, 'buildingName' | 'roomNumber' | 'areaSize'> {
  const buildings = [...new Set(rooms.map(({ building }) => building))];
  const buildingName = buildings.join('、');
  const hundredths = rooms
    .map(({ areaSize }) => Math.round(Number(areaSize ?? NaN) * 100))
    .reduce((sum, area) => sum + area, 0);
  return {
    buildingName: buildingName && buildingName.length <= MAX_PREMISES_LENGTH ? buildingName : null,
    roomNumber: rooms
      .map((room) => (buildings.length > 1 ? leaseRoomName(room) : room.number))
      .join('、'),
    areaSize: hundredths > 0 ? areaSizeOf(hundredths) : null,
  };
}

/** As many of a contract's rooms as a bill or a cell has space for. */
export function briefRooms(roomNumber: string, length = MAX_BILL_NAME_LENGTH): string {
  const characters = Array.from(roomNumber);
  if (characters.length <= length) return roomNumber;
  return `${characters
    .slice(0, length - 1)
    .join('')
    .replace(/[、,，][^、,，]*$/, '')}等`;
}
