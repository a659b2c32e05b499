import type { NewRoom } from '../../areas/people/companies/rooms.ts';
import { SAMPLE_COMPANIES } from '../names.ts';
import { Random } from '../random.ts';

const FLOORS = 6;
const ROOMS_PER_FLOOR = 4;
/** Later companies take one room each, so that a park for measuring stays quick to make. */
const MOST_WITH_SUITES = 200;

/** The sample companies' regions come first. The others share fewer, so that buildings differ in size. */
const SAMPLE_REGIONS = [...'abcdefhk'];
const OTHER_REGIONS = ['加速器一期', '加速器二期', ...'abcdefhk', 'a', '加速器一期', ...'bcde'];

export interface PlannedRoom extends NewRoom {
  /** Its company's position among the companies. A vacant room has none. */
  tenant?: number;
}

function roomAt(region: string, position: number): NewRoom {
  const letter = { 加速器一期: 'J', 加速器二期: 'S' }[region] ?? region.toUpperCase();
  const block = `${letter}${Math.floor(position / (FLOORS * ROOMS_PER_FLOOR)) + 1}`;
  const floor = (Math.floor(position / ROOMS_PER_FLOOR) % FLOORS) + 1;
  const door = position % ROOMS_PER_FLOOR;
  // Rooms above one another are alike, and the accelerators' are workshops.
  const base = [18_650, 9_600, 12_480, 15_820][door] ?? 0;
  const area = (base + (letter.charCodeAt(0) % 5) * 840) * (region.length > 1 ? 2 : 1);
  return { region, building: `${block}栋`, floor, number: `${block}-0${floor}0${door + 1}`, area };
}

/** Fills buildings from the ground up, each company's rooms side by side, with a few gaps between. */
export function planRooms(companies: number): PlannedRoom[] {
  const random = new Random(20_260_101);
  const filled = new Map<string, number>();
  const rooms: PlannedRoom[] = [];
  function add(region: string, tenant?: number) {
    const position = filled.get(region) ?? 0;
    filled.set(region, position + 1);
    rooms.push({ ...roomAt(region, position), tenant });
  }

  for (let tenant = 0; tenant < companies; tenant++) {
    const later = tenant - SAMPLE_COMPANIES.length;
    const region = SAMPLE_REGIONS[tenant] ?? OTHER_REGIONS[later % OTHER_REGIONS.length] ?? '';
    const suite = later >= 0 && tenant < MOST_WITH_SUITES;
    if (later >= 0 && random.chance(0.17)) add(region);
    for (let left = suite ? random.between(2, 6) : 1; left > 0; left--) add(region, tenant);
  }
  for (const [region, count] of filled)
    for (let position = count; position % ROOMS_PER_FLOOR > 0; position++) add(region);
  return rooms;
}
