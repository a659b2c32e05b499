import {
  addDays,
  billOfMeeting,
  describeExtras,
  groupDigits,
  MAX_BILL_NOTE_LENGTH,
  meetingCost,
  meetingDoubt,
  parkDate,
  slotChoiceOf,
  slotHours,
  slotOf,
  slotsOverlap,
  toFen,
  type MeetingAmendment,
  type MeetingBill,
  type MeetingEnding,
  type MeetingExtra,
  type Money,
  type SlotChoice,
} from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { moveBooking, requireBookingStep } from '../../../platform/bookings/flow.ts';
import { momentOf } from '../../../platform/bookings/lapses.ts';
import { rivalsOf } from '../../../platform/bookings/queries.ts';
import type { BookingRow } from '../../../platform/bookings/tables.ts';
import { addBill, billWithIdentity, liveBills, revised, saveRevision } from '../../money/index.ts';
import { settlingOf } from './meetingBills.ts';
import {
  factsOf,
  meetingKind,
  priced,
  slotOfMeeting,
  visibleReservation,
  type MeetingFacts,
} from './reservations.ts';

const DAYS_TO_PAY = 15;

interface Usage {
  choice: SlotChoice;
  extras: MeetingExtra[];
  cost: Money;
}

const billTextsOf = ({ choice: { date, from, to }, extras }: Usage) => ({
  useTime: `${date} ${from}-${to}`,
  extraService: Array.from(describeExtras(extras)).slice(0, MAX_BILL_NOTE_LENGTH).join('') || null,
});

const raiseBill = (context: Context, { companyId, title }: BookingRow, usage: Usage) =>
  addBill(context, 'meetingRoom', {
    ...billTextsOf(usage),
    companyId,
    roomName: title,
    cost: usage.cost,
    payDate: addDays(parkDate(context.now), DAYS_TO_PAY),
    state: '未支付',
  });

/** Payments stay as they are, so a paid bill comes to owe, or to be owed, the difference. */
async function reviseBill(context: Context, id: string, usage: Usage, reason: string) {
  const { db } = context;
  const stored = await liveBills(db, 'meetingRoom')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const { companyId, companyName, item, periodStart, periodEnd } = stored;
  const row = revised(stored, {
    ...billTextsOf(usage),
    companyId,
    companyName,
    item,
    periodStart,
    periodEnd,
    cost: toFen(usage.cost),
  });
  const twin = await billWithIdentity(db, row);
  if (twin && twin.id !== id)
    throw invalidFields({ to: '该企业这个时段另有一张账单，请先请财务核对' });
  await saveRevision(context, stored, row, { reason });
}

/** Whoever ends the meeting must have seen a bill for another amount, and chosen between the two. */
function checkChoice(
  bill: MeetingBill,
  cost: Money,
  { billChoice, billCost = bill.cost }: MeetingEnding,
) {
  if (bill.cost === cost || (billChoice && toFen(billCost) === toFen(bill.cost))) return;
  throw invalidFields({
    billChoice: `本次会议已有 ${groupDigits(bill.cost)} 元的账单，按实际使用应为 ${groupDigits(cost)} 元，请选择如何处理`,
  });
}

/** Stores the real times and services, and leaves the meeting with one bill. A `reason` makes it a correction. */
async function settle(context: Context, row: BookingRow, ending: MeetingEnding, reason?: string) {
  const facts = factsOf(row);
  const reserved = facts.reserved ?? slotOfMeeting(row);
  const choice = { ...slotChoiceOf(reserved), from: ending.from, to: ending.to };
  const real = slotOf(choice);
  if (real.endTime > momentOf(context)) throw invalidFields({ to: '实际结束时间不能晚于现在' });
  if (!slotsOverlap(real, reserved))
    throw invalidFields({ from: `实际时间与预约的 ${slotHours(reserved)} 没有重合，请核对` });
  const [billed] = await rivalsOf(context, { ...row, ...real }, [4]);
  if (billed) throw invalidFields({ to: `与已结算的 ${slotHours(billed)} 重叠，请核对` });
  const { hours, bills } = await settlingOf(context, row);
  const doubt = meetingDoubt(real, reserved, hours);
  if (doubt && !ending.unusualHours)
    throw invalidFields({ unusualHours: `${doubt}，请核对后确认` });

  const extras = await priced(context.db, ending.extras, facts.extras);
  const usage = { choice, extras, cost: meetingCost(choice, facts.rate, extras) };
  const earlier = billOfMeeting(bills, { real, reserved, billId: facts.billId });
  if (earlier) checkChoice(earlier, usage.cost, ending);
  const kept = earlier && earlier.cost !== usage.cost && ending.billChoice === 'keep';
  if (earlier && !kept)
    await reviseBill(context, earlier.id, usage, reason ?? '按会议的实际使用结算');
  const { id: billId } = earlier ?? (await raiseBill(context, row, usage));
  const cost = kept ? earlier.cost : usage.cost;

  const ended: MeetingFacts = { ...facts, extras, reserved, billId };
  const note = `实际使用 ${slotHours(real)}，费用 ${groupDigits(cost)} 元${kept ? '（按已有账单）' : ''}`;
  await moveBooking(
    context,
    meetingKind,
    row,
    reason ? 'amend' : 'end',
    { ...real, facts: JSON.stringify(ended) },
    reason ? `${note}。更正原因：${reason}` : note,
  );
  return { billId, cost };
}

export async function endMeeting(context: Context, ending: MeetingEnding) {
  const row = await visibleReservation(context, ending.id);
  await requireBookingStep(context, meetingKind, row, 'end');
  if (slotOfMeeting(row).startTime > momentOf(context))
    throw new Refusal('conflict', '会议尚未开始，不能结束');
  return settle(context, row, ending);
}

export async function amendMeeting(context: Context, amendment: MeetingAmendment) {
  const row = await visibleReservation(context, amendment.id);
  if (row.status !== 4) throw new Refusal('conflict', '只有已结束的会议可以更正结算');
  return settle(context, row, amendment, amendment.reason);
}
