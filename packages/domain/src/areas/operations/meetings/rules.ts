import { slotMinutes, type SlotChoice } from '../../../core/bookings/slots.ts';
import { fromFen, toFen, type Money } from '../../../core/money/money.ts';
import type { MeetingExtra, MeetingOptionKind } from './calls.ts';

export const meetingOptionLabels: Record<MeetingOptionKind, string> = {
  place: '场地',
  facility: '设施',
  service: '增值服务',
};

/** Every half hour begun counts as a whole one. */
export const billedHours = (hours: Pick<SlotChoice, 'from' | 'to'>): number =>
  Math.ceil(slotMinutes(hours) / 30) / 2;

/** The room's time, rounded half up to the fen, and each extra. */
export const meetingCost = (
  hours: Pick<SlotChoice, 'from' | 'to'>,
  rate: Money,
  extras: readonly Pick<MeetingExtra, 'price' | 'quantity'>[],
): Money =>
  fromFen(
    extras.reduce(
      (fen, { price, quantity }) => fen + toFen(price) * quantity,
      Math.round(toFen(rate) * billedHours(hours)),
    ),
  );

/** Such as `茶歇 12 人、速记 1 场`. */
export const describeExtras = (extras: readonly MeetingExtra[]): string =>
  extras.map(({ name, quantity, unit }) => `${name} ${quantity} ${unit}`).join('、');

/** Of one service in one meeting. */
export const MAX_EXTRA_QUANTITY = 2000;
