import type { Appointment, AppointmentHistory, LabBooking, Visit } from '@biopark/domain/internal';
import { COMPANIES } from '../../../../testing/fixtures.ts';

const appointment = (index: number): Appointment & AppointmentHistory => ({
  id: String(index),
  companyId: `company-${index}`,
  companyName: COMPANIES[index] ?? '',
  contacts: '罗若琳',
  tel: '13800000011',
  username: '唐子墨',
  createTime: '2026-03-17T01:30:00.000Z',
  isCheck: 0,
  checkTime: null,
  rejectionReasons: null,
  cancelTime: null,
  cancellable: true,
  warnings: [],
  timeline: [{ at: '2026-03-17T01:30:00.000Z', actor: '唐子墨', action: '提交预约', note: null }],
});

export const visit = (index: number, changes: Partial<Visit> = {}): Visit & AppointmentHistory => ({
  ...appointment(index),
  intentionVisit: [1, 3],
  whetherOutsideCity: true,
  visitorsNum: 12,
  visitDate: '2026-03-20',
  visitPurpose: '陪同投资机构考察',
  ...changes,
});

export const labBooking = (
  index: number,
  changes: Partial<LabBooking> = {},
): LabBooking & AppointmentHistory => ({
  ...appointment(index),
  appointmentType: 1,
  startTime: '2026-03-20 09:00:00',
  endTime: '2026-03-20 11:30:00',
  usagePeriod: '2026-03-20 09:00–11:30',
  parallelLaboratory: { liquidChromatography: true },
  report: null,
  version: 1,
  ...changes,
});
