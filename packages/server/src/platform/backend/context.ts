import type { CalendarDate, Permission, RoleCode } from '@biopark/domain/internal';
import type { Db } from '../db/store.ts';
import type { Area } from './area.ts';
import type { Services } from './services.ts';
import type { Subject } from './tables.ts';

export interface Actor {
  id: string;
  username: string;
  realname: string;
  phone: string | null;
  companyId: string | null;
  companyName: string | null;
  /** Set once the user's company has left the park. */
  movedOutOn: CalendarDate | null;
  roles: RoleCode[];
  permissions: Permission[];
  mustChangePassword: boolean;
  tokenHash: string;
}

/** Who did something: a user, or the command line. */
export interface Author {
  id: string | null;
  realname: string;
}

export interface LogEntry {
  subject?: Subject;
  subjectId?: string;
  /** Defaults to the handler's title. */
  action?: string;
  /** Never a password, a code or a token. */
  note?: string;
  /** Defaults to the context's author. */
  author?: Author;
}

/** What any work inside a transaction has. */
export interface WorkContext {
  db: Db;
  now: Date;
  services: Services;
  author: Author;
  /** Adds to the audit log. A write that adds nothing is logged under its handler's title. */
  log(entry: LogEntry): void;
  /** For effects outside the database, which must not happen if the transaction is undone. */
  afterCommit(effect: () => Promise<void>): void;
  /** Tells the caller how far long work is, from 0 to 1. Absent where nobody listens. */
  progress?(fraction: number): void;
  /** In a sorted export: each record's place in its list, by id. */
  places?: ReadonlyMap<string, number>;
}

/** What any handler has. */
export interface ParkContext extends WorkContext {
  /** For what reads across all of them, such as events, queues and files. */
  areas: readonly Area[];
}

/** What a handler has once the caller is known. */
export interface Context extends ParkContext {
  user: Actor;
  /** The one company whose records `db` holds for this call; null for all. */
  onlyCompany: string | null;
}

/** What a handler knows of its request, whoever makes it. */
export interface CallContext extends ParkContext {
  /** The caller's address, or for IPv6 their block of addresses. Empty where the host has none. */
  network: string;
  /** Opens another transaction, in which an `afterCommit` effect records how it went. */
  writeAfterwards(work: (context: WorkContext) => Promise<unknown>): Promise<unknown>;
}

/** An instant some minutes from now, as it is stored. */
export const inMinutes = (now: Date, minutes: number): string =>
  new Date(now.getTime() + minutes * 60_000).toISOString();
