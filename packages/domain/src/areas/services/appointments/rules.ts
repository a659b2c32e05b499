import { slotsOverlap } from '../../../core/bookings/slots.ts';
import { formatClockTime } from '../../../core/calendar/clockTime.ts';
import { addDays, type CalendarDate } from '../../../core/calendar/dates.ts';
import { entryOf, type ListEntry } from '../../../core/lists/parkLists.ts';
import type { ReviewState } from '../../../core/workflow/review.ts';
import type { Appointment, LabChecklists, LabSlot } from './calls.ts';
import { labGroupsOf, type LabType } from './labChecklist.ts';

export const MAX_VISIT_PURPOSE_LENGTH = 200;
export const LATEST_LAB_TIME = '23:30:00';

/** Yesterday, so that what took place without a booking can be entered the next morning. */
export const earliestAppointmentDate = (today: CalendarDate): CalendarDate => addDays(today, -1);

export const appointmentDateProblem = (date: CalendarDate, today: CalendarDate): string | null =>
  date < earliestAppointmentDate(today) ? '日期不能早于昨天' : null;

export const appointmentStateLabels: Record<ReviewState, string> = {
  0: '审核中',
  1: '已通过',
  [-1]: '未通过',
};

type Standing = Pick<Appointment, 'isCheck' | 'cancelTime' | 'lapsed'>;

export const appointmentStateLabel = ({ isCheck, cancelTime, lapsed }: Standing): string =>
  lapsed ? '已失效' : cancelTime ? '已取消' : appointmentStateLabels[isCheck];

export const labSlotsOverlap = (a: LabSlot, b: LabSlot): boolean =>
  a.appointmentType === b.appointmentType && slotsOverlap(a, b);

/** Such as `2026-03-20 09:00–11:30`. */
export function labUsagePeriod({ startTime, endTime }: LabSlot): string {
  const [start, end] = [startTime, endTime].map((moment) => formatClockTime(moment.slice(11)));
  return `${startTime.slice(0, 10)} ${start}–${end}`;
}

type ChecklistField = 'parallelLaboratory' | 'innovationLaboratory';

/** The field in which each of the specs' laboratories has its checklist, beside `checklist`. */
export const labChecklistFields: Readonly<
  Record<LabType, ChecklistField> & { 1: 'parallelLaboratory'; 2: 'innovationLaboratory' }
> = { 1: 'parallelLaboratory', 2: 'innovationLaboratory' };

/** The checklist of the booked laboratory, from whichever field has it. */
export function labChecklistOf<Flags>(
  booking: Pick<LabSlot, 'appointmentType'> & LabChecklists<Flags>,
): Flags | null {
  const field = labChecklistFields[booking.appointmentType];
  return booking.checklist ?? (field && booking[field]) ?? null;
}

/** A laboratory's services in order, each as its flag and its name. */
export const labServices = (
  labs: readonly ListEntry[],
  lab: LabType,
): [flag: string, label: string][] =>
  labGroupsOf(entryOf(labs, lab)?.children).flatMap((group) => Object.entries(group.flags));
