import { matchKey, toHalfWidth } from '@biopark/domain/internal';
import type { Db } from '../db/store.ts';
import type { RoomRow } from './tables.ts';

export interface NamedRoom extends Pick<RoomRow, 'id' | 'floor' | 'number' | 'area' | 'companyId'> {
  building: string;
  region: string;
}

/** `found` only if every room that the text names is certain. `problem` is a Chinese sentence. */
export type RoomMatch =
  | { outcome: 'found'; rooms: NamedRoom[]; problem?: never }
  | {
      outcome: 'ambiguous' | 'unknown';
      rooms?: never;
      problem: string; /** The rooms that fit an ambiguous name. */
      candidates?: NamedRoom[];
    };

export interface RoomHints {
  /** Only rooms of this building, or of these, are meant. */
  building?: string | null;
  /** Decides between buildings of one name. Text that is no region is ignored. */
  region?: string | null;
}

/** Reads text such as `101`, `1栋101` or `1栋-101、102`, where 102 is in 1栋 too. It never guesses. */
export type RoomFinder = (text: string, hints?: RoomHints) => RoomMatch;

const BETWEEN_ROOMS = /[、,;]/;
const BETWEEN_WORDS = /[\s/+]+/;
const JOINT = /^[-—–_·]+/;
const BUILDING_WORD = /(栋|幢|座|号楼|#楼|#|楼)$/;
/** No building and number are longer together. */
const LONGEST_NAME = 100;

const labelKey = (text: string) => matchKey(text).replace(/[-—–_·]/g, '');
const partsOf = (text: string, between: RegExp) =>
  text.split(between).flatMap((part) => part.trim() || []);

/** A building as its rooms by their numbers' keys. */
type Building = Map<string, NamedRoom[]>;

function addTo<Item>(index: Map<string, Item[]>, key: string, item: Item): void {
  const items = index.get(key) ?? [];
  if (!items.includes(item)) items.push(item);
  index.set(key, items);
}

function indexOf(rooms: readonly NamedRoom[]) {
  const buildings = new Map<string, Building>();
  const byName = new Map<string, Building[]>();
  const byStem = new Map<string, Building[]>();
  const park: Building = new Map();
  for (const room of rooms) {
    const key = JSON.stringify([room.region, room.building]);
    const building = buildings.get(key) ?? new Map<string, NamedRoom[]>();
    if (!buildings.has(key))
      for (const region of ['', room.region, `${room.region}区`]) {
        const label = labelKey(region + room.building);
        addTo(byName, label, building);
        addTo(byStem, label.replace(BUILDING_WORD, ''), building);
      }
    buildings.set(key, building);
    for (const index of [building, park]) addTo(index, matchKey(room.number), room);
  }
  /** 1号楼 and 1幢 mean 1栋, unless the park has a building of that very name. */
  const buildingsNamed = (text: string): Building[] => {
    const label = labelKey(text);
    return byName.get(label) ?? byStem.get(label.replace(BUILDING_WORD, '')) ?? [];
  };
  return { park, buildingsNamed };
}

const roomsIn = (buildings: Building[], key: string) =>
  buildings.flatMap((rooms) => rooms.get(key) ?? rooms.get(key.replace(/(室|房)$/, '')) ?? []);

export function roomFinderAmong(rooms: readonly NamedRoom[]): RoomFinder {
  const { park, buildingsNamed } = indexOf(rooms);

  /** Every way to read one name: as a number in `here`, and as a building with a number. */
  function readings(name: string, here: Building[], allowed: Building[] | undefined) {
    const key = matchKey(name);
    const found = new Map(roomsIn(here, key).map((room) => [room, here]));
    for (let cut = 1; cut < key.length && key.length <= LONGEST_NAME; cut += 1) {
      const [head, tail] = [key.slice(0, cut), key.slice(cut)];
      // 1101 is a number, and not room 101 of building 1.
      if (/[\da-z]$/.test(head) && /^[\da-z]/.test(tail)) continue;
      const named = buildingsNamed(head).filter((one) => allowed?.includes(one) ?? true);
      for (const room of roomsIn(named, tail.replace(JOINT, ''))) found.set(room, named);
    }
    return [...found];
  }

  return (text, { building, region } = {}) => {
    const allowed = building
      ? [building, ...partsOf(toHalfWidth(building), BETWEEN_ROOMS)].flatMap(buildingsNamed)
      : undefined;
    if (allowed?.length === 0)
      return { outcome: 'unknown', problem: `楼栋“${building}”没有登记房间` };
    const inRegion = ([room]: [NamedRoom, Building[]]) =>
      [room.region, `${room.region}区`].some((name) => matchKey(name) === matchKey(region ?? ''));

    let here = allowed ?? [park];
    const chosen = new Set<NamedRoom>();
    for (const part of partsOf(toHalfWidth(text), BETWEEN_ROOMS)) {
      const words = partsOf(part, BETWEEN_WORDS);
      const whole = [part.replace(/\s+/g, '-'), words.join('-')].find(
        (name) => readings(name, here, allowed).length > 0,
      );
      const names = whole ? [whole] : words;
      for (const [position, name] of names.entries()) {
        const all = readings(name, here, allowed);
        const named = buildingsNamed(name).filter((one) => allowed?.includes(one) ?? true);
        if (all.length === 0 && named.length > 0 && position < names.length - 1) {
          here = named;
          continue;
        }
        const [first, ...others] = all.some(inRegion) ? all.filter(inRegion) : all;
        if (!first) return { outcome: 'unknown', problem: `“${name}”不是已登记的房间` };
        if (others.length > 0)
          return ambiguity(
            name,
            [first, ...others].map(([room]) => room),
          );
        chosen.add(first[0]);
        here = first[1];
      }
    }
    return chosen.size > 0
      ? { outcome: 'found', rooms: [...chosen] }
      : { outcome: 'unknown', problem: `“${text}”不是已登记的房间` };
  };
}

function ambiguity(name: string, rooms: NamedRoom[]): RoomMatch {
  const alike = new Set(rooms.map(({ building }) => building)).size < rooms.length;
  const places = rooms.map(({ region, building }) => (alike ? `${region} ${building}` : building));
  const shown = places.slice(0, 3).join('、') + (places.length > 3 ? '等' : '');
  return {
    outcome: 'ambiguous',
    candidates: rooms,
    problem: `“${name}”在${shown}都有，请写明${alike ? '区域和' : ''}楼栋`,
  };
}

export const namedRooms = (db: Db) =>
  db
    .selectFrom('rooms')
    .innerJoin('buildings', 'buildings.id', 'rooms.buildingId')
    .select(['rooms.id', 'rooms.floor', 'rooms.number', 'rooms.area', 'rooms.companyId'])
    .select(['buildings.name as building', 'buildings.region']);

export const roomFinder = async (db: Db): Promise<RoomFinder> =>
  roomFinderAmong(await namedRooms(db).orderBy('rooms.id').execute());
