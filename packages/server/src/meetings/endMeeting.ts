import {
  addDays,
  describeExtras,
  groupDigits,
  MAX_BILL_NOTE_LENGTH,
  meetingCost,
  parkDate,
  slotChoiceOf,
  slotHours,
  slotOf,
  slotsOverlap,
  type MeetingEnding,
  type MeetingExtra,
  type Money,
  type SlotChoice,
} from '@biopark/domain';
import type { Context } from '../backend/context.ts';
import { invalidFields, Refusal } from '../backend/refusal.ts';
import { billWithIdentity } from '../billing/billQueries.ts';
import { identityOf } from '../billing/billRows.ts';
import { addBill } from '../billing/editBill.ts';
import { alreadyChanged, momentOf, moveBooking } from '../bookings/flow.ts';
import { rivalsOf } from '../bookings/queries.ts';
import type { BookingRow } from '../bookings/tables.ts';
import {
  factsOf,
  meetingKind,
  priced,
  slotOfMeeting,
  visibleReservation,
  type MeetingFacts,
} from './reservations.ts';

const DAYS_TO_PAY = 15;

/** A clerk may have entered or imported the meeting's bill already; that one then stands. */
async function billFor(
  context: Context,
  { companyId, title }: BookingRow,
  { date, from, to }: SlotChoice,
  extras: MeetingExtra[],
  cost: Money,
): Promise<string> {
  const family = 'meetingRoom';
  const useTime = `${date} ${from}-${to}`;
  const identityKey = identityOf({
    family,
    companyId,
    item: title,
    periodStart: date,
    periodEnd: date,
    useTime,
  });
  const bill =
    (await billWithIdentity(context.db, { family, identityKey })) ??
    (await addBill(context, family, {
      companyId,
      roomName: title,
      useTime,
      extraService:
        Array.from(describeExtras(extras)).slice(0, MAX_BILL_NOTE_LENGTH).join('') || null,
      cost,
      payDate: addDays(parkDate(context.now), DAYS_TO_PAY),
      state: '未支付',
    }));
  return bill.id;
}

export async function endMeeting(context: Context, { id, from, to, extras: used }: MeetingEnding) {
  const { db } = context;
  const row = await visibleReservation(context, id);
  const [facts, reserved, now] = [factsOf(row), slotOfMeeting(row), momentOf(context)];
  if (row.status !== 1) throw new Refusal('conflict', alreadyChanged(meetingKind, row));
  if (reserved.startTime > now) throw new Refusal('conflict', '会议尚未开始，不能结束');

  const choice = { ...slotChoiceOf(reserved), from, to };
  const real = slotOf(choice);
  if (real.endTime > now) throw invalidFields({ to: '实际结束时间不能晚于现在' });
  if (!slotsOverlap(real, reserved))
    throw invalidFields({ from: `实际时间与预约的 ${slotHours(reserved)} 没有重合，请核对` });
  const [billed] = await rivalsOf(db, { ...row, ...real }, [4]);
  if (billed) throw invalidFields({ to: `与已结算的 ${slotHours(billed)} 重叠，请核对` });

  const extras = await priced(db, used, facts.extras);
  const cost = meetingCost(choice, facts.rate, extras);
  const billId = await billFor(context, row, choice, extras, cost);
  const ended: MeetingFacts = { ...facts, extras, reserved, billId };
  const note = `实际使用 ${slotHours(real)}，费用 ${groupDigits(cost)} 元`;
  await moveBooking(
    context,
    meetingKind,
    row,
    { ...real, status: 4, facts: JSON.stringify(ended) },
    '结束会议',
    note,
  );
  return { billId, cost };
}
