import type { CalendarDate, Company, Consequence } from '@biopark/domain/internal';
import { within } from './companyScope.ts';
import type { Context } from './context.ts';

interface Person {
  id: string;
  realname: string;
}

/** What one area does that others must follow. */
export interface ParkEvents {
  companyMovedOut: { company: Company; date: CalendarDate };
  companyMovedBack: { company: Company };
  /** `company` has the new name. */
  companyRenamed: { company: Company; formerName: string };
  /** Unbound from the company, or deleted while in it. */
  userLeftCompany: { user: Person & { phone: string | null }; companyId: string };
  /** `user` has the new name. */
  userRenamed: { user: Person; formerName: string };
  /** Disabled, deleted or given other roles: work assigned to them may need another holder. */
  userAccessChanged: { user: Person };
  /** A clerk has entered a payment. Unless it is `confirmed`, an area that holds its like refuses it. */
  receiptEntered: { receiptId: string; confirmed: boolean };
  receiptReversed: { receiptId: string; reason: string };
  /** Products that a bank, or with a null `bankId` every bank, has stopped offering. */
  productsRetired: { productIds: string[]; bankId: string | null; cause: string };
}

export type EventName = keyof ParkEvents;

export interface FollowUp {
  /** For whoever confirms the event. Housekeeping has none. */
  shown?: Consequence;
  /** A record that is only pointed out has none. */
  apply?(): Promise<unknown>;
}

/**
 * An area's answer to events, over all companies. A reaction only reads, and returns what it would do, so that a
 * confirmation lists exactly what then happens. It is asked before the event, for that list, and
 * again once the announcing area has made its own change.
 */
export type Reactions = {
  [Name in EventName]?: (context: Context, event: ParkEvents[Name]) => Promise<FollowUp[]>;
};

async function followUpsOf<Name extends EventName>(
  context: Context,
  name: Name,
  event: ParkEvents[Name],
): Promise<FollowUp[]> {
  const followUps: FollowUp[] = [];
  for (const { reactions } of context.areas)
    followUps.push(...((await reactions?.[name]?.(within(context, null), event)) ?? []));
  return followUps;
}

const shownOf = (followUps: FollowUp[]) => followUps.flatMap(({ shown }) => shown ?? []);

/** What announcing the event would do. It changes nothing. */
export const foresee = async <Name extends EventName>(
  context: Context,
  name: Name,
  event: ParkEvents[Name],
): Promise<Consequence[]> => shownOf(await followUpsOf(context, name, event));

/** Lets every area follow the event in the caller's transaction, and gives what they did. */
export async function announce<Name extends EventName>(
  context: Context,
  name: Name,
  event: ParkEvents[Name],
): Promise<Consequence[]> {
  const followUps = await followUpsOf(context, name, event);
  for (const { apply } of followUps) await apply?.();
  return shownOf(followUps);
}
