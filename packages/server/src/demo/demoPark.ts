import type { CalendarDate, RoomPlace } from '@biopark/domain/internal';
import type { Services } from '../platform/backend/services.ts';
import type { Db } from '../platform/db/store.ts';
import type { RoomRow } from '../platform/directory/tables.ts';
import type { Names } from './names.ts';
import type { Random } from './random.ts';

export type DemoRoom = RoomRow & RoomPlace;

export interface DemoCompany {
  id: string;
  name: string;
  creditCode: string;
  rooms: DemoRoom[];
}

/** What each area's seed builds on. */
export interface DemoPark {
  db: Db;
  services: Services;
  now: Date;
  today: CalendarDate;
  months: number;
  random: Random;
  names: Names;
  /** Of the demo password, hashed once for all accounts. */
  passwordHash: string;
  companies: DemoCompany[];
  freeRooms: DemoRoom[];
  /** The demo accounts by user name. */
  users: Map<string, { id: string; realname: string }>;
}
