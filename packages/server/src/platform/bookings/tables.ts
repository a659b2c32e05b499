import type { BookingStatus, CatalogueMark, Instant } from '@biopark/domain/internal';

export interface BookingRow {
  id: string;
  mark: CatalogueMark | 'meeting';
  /** The device, service or meeting room. */
  resourceId: string;
  title: string;
  searchKey: string;
  /** JSON: what this kind of booking keeps besides, such as the price at the time. */
  facts: string;
  /** The company that owns the resource; null for the park. */
  ownerId: string | null;
  /** The applicant company. */
  companyId: string;
  applicantId: string;
  contactName: string;
  contactNum: string;
  backup: string | null;
  startTime: string | null;
  endTime: string | null;
  status: BookingStatus;
  reason: string | null;
  createdAt: Instant;
}
