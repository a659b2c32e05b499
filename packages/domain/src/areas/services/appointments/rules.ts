import { slotsOverlap } from '../../../core/bookings/slots.ts';
import { formatClockTime } from '../../../core/calendar/clockTime.ts';
import { addDays, type CalendarDate } from '../../../core/calendar/dates.ts';
import type { ReviewState } from '../../../core/workflow/review.ts';
import type { Appointment, LabSlot } from './calls.ts';
import { labChecklists, type LabType } from './labChecklist.ts';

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

/** The field that holds each laboratory's checklist. */
export const labChecklistFields = { 1: 'parallelLaboratory', 2: 'innovationLaboratory' } as const;

/** A laboratory's services in order, each as its flag and its name. */
export const labServices = (lab: LabType): [flag: string, label: string][] =>
  labChecklists[lab].flatMap((group) => Object.entries(group.flags));
