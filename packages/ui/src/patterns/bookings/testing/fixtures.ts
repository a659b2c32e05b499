import type { Booking, BookingStatus } from '@biopark/domain/internal';
import { COMPANIES } from '../../../testing/fixtures.ts';

export const booking = <Rest extends { title: string }>(
  status: BookingStatus,
  changes: Rest,
): Booking & Rest => ({
  id: `booking-${status}`,
  status,
  applicantCompany: COMPANIES[status] ?? '',
  contactName: '王小明',
  contactNum: '13800000000',
  backup: '共 12 个样品',
  startTime: `2026-03-2${status} 09:00`,
  endTime: `2026-03-2${status} 11:30`,
  reason: status === 2 ? '当周排期已满' : null,
  createTime: '2026-03-17T02:00:00Z',
  canDecide: status === 0,
  canCancel: status < 2,
  ...changes,
});

export const detailLoader =
  <Row extends Booking>(bookings: Row[], warnings: string[] = []) =>
  async (id: string) => ({
    ...(bookings.find((one) => one.id === id) as Row),
    warnings,
    timeline: [{ at: '2026-03-17T02:00:00Z', actor: '王小明', action: '提交预约', note: null }],
  });

export const applicant = {
  company: { value: 'company-0', label: '成都犇鑫生物科技有限公司' },
  contactName: '王小明',
  contactNum: '13800000000',
};
