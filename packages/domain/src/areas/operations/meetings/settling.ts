import {
  slotChoiceOf,
  slotHours,
  slotMinutes,
  slotsOverlap,
  type BookingSlot,
  type OpeningHours,
} from '../../../core/bookings/slots.ts';
import type { MeetingBill } from './calls.ts';

const USUAL_OVERRUN_MINUTES = 120;

/** What makes a meeting's real times look like a slip, or null. */
export function meetingDoubt(
  real: BookingSlot,
  reserved: BookingSlot,
  { opensAt, closesAt }: OpeningHours,
): string | null {
  const [used, booked] = [slotChoiceOf(real), slotChoiceOf(reserved)];
  const early = used.from < opensAt && used.from < booked.from;
  const late = used.to > closesAt && used.to > booked.to;
  if (early || late) return `${slotHours(real)} 超出了会议室的开放时间 ${opensAt}–${closesAt}`;
  return slotMinutes(used) - slotMinutes(booked) > USUAL_OVERRUN_MINUTES
    ? `${slotHours(real)} 比预约的 ${slotHours(reserved)} 长 ${USUAL_OVERRUN_MINUTES / 60} 小时以上`
    : null;
}

/** A bill that names no hours covers its whole day. */
function slotOfBill({ useTime }: MeetingBill): BookingSlot {
  const [from = '00:00', to = '24:00'] = useTime.match(/\d\d:\d\d/g) ?? [];
  const date = useTime.slice(0, 10);
  return { startTime: `${date} ${from}`, endTime: `${date} ${to}` };
}

/** The bill that a meeting has already: its own, one for its real times, or one that shares its time. */
export function billOfMeeting(
  bills: readonly MeetingBill[],
  { real, reserved, billId }: { real: BookingSlot; reserved: BookingSlot; billId?: string },
): MeetingBill | undefined {
  return (
    bills.find(({ id }) => id === billId) ??
    bills.find((bill) => slotHours(slotOfBill(bill)) === slotHours(real)) ??
    bills.find(
      (bill) => slotsOverlap(slotOfBill(bill), real) && slotsOverlap(slotOfBill(bill), reserved),
    ) ??
    bills.find((bill) => slotsOverlap(slotOfBill(bill), real))
  );
}
