import {
  formatInstant,
  startOfParkDay,
  type CalendarDate,
  type Instant,
} from '../../../core/calendar/dates.ts';
import type { GateDirection, GatePass } from './calls.ts';
import { gateDirectionLabels } from './labels.ts';

const MINUTE_MS = 60_000;

/** The instant of a date and an `HH:mm` on the park's clock. */
export function passInstant(date: CalendarDate, time: string): Instant {
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  return new Date(
    Date.parse(startOfParkDay(date)) + (hours * 60 + minutes) * MINUTE_MS,
  ).toISOString();
}

/** Passes are timed in whole minutes, so that one until 18:00 holds at 18:00:59. */
export const passMinute = (now: Date): Instant =>
  new Date(now.getTime() - (now.getTime() % MINUTE_MS)).toISOString();

/** Such as `2026-03-18 09:00 至 18:00`. */
export function passWindowText(pass: Pick<GatePass, 'validFrom' | 'validUntil'>): string {
  const [from, until] = [formatInstant(pass.validFrom), formatInstant(pass.validUntil)];
  return `${from} 至 ${from.slice(0, 10) === until.slice(0, 10) ? until.slice(11) : until}`;
}

type Standing = Pick<
  GatePass,
  'formType' | 'state' | 'validFrom' | 'validUntil' | 'verifyHistory' | 'withdrawalReason'
>;

export const nextGateDirection = ({ formType, state }: Standing): GateDirection =>
  formType === 'cmt' || state === 'inside' || state === 'done' ? 'out' : 'in';

/** Why the pass may not go through the gate in that direction now, or null. */
export function gateObstacle(pass: Standing, direction: GateDirection, now: Date): string | null {
  const earlier = pass.verifyHistory.find((passage) => passage.direction === direction);
  if (earlier)
    return `该通行证已于 ${formatInstant(earlier.verifyTime)} 由${earlier.verifyName}核验${gateDirectionLabels[direction]}，不能重复使用`;
  if (pass.state === 'pending') return '该申请尚未通过审核，不能放行';
  if (pass.state === 'rejected') return '该申请已被驳回，不能放行';
  if (pass.state === 'withdrawn')
    return `该申请已撤回${pass.withdrawalReason ? `（${pass.withdrawalReason}）` : ''}，不能放行`;
  if (pass.formType === 'cmt' && direction === 'in') return '出门条只能用于出园';
  // Whoever is inside may always leave, however late.
  if (pass.state === 'inside') return null;
  if (passMinute(now) > pass.validUntil)
    return `该通行证已于 ${formatInstant(pass.validUntil)} 过期，请重新申请`;
  if (direction !== nextGateDirection(pass)) return '该通行证还没有入园记录，不能核验出园';
  return passMinute(now) < pass.validFrom
    ? `未到通行时间，${formatInstant(pass.validFrom)} 起有效`
    : null;
}
