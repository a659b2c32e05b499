import type { Option } from '@biopark/domain/internal';
import type { SearchOptions } from '../../foundation/inputs/SearchSelect.tsx';

/** What a host tells a booking form of whoever fills it. */
export interface BookingApplicantProps {
  /** Prefills the form. @default empty fields */
  applicant?: { company?: Option; contactName?: string; contactNum?: string };
  /** Lets staff book for any company. Without it the applicant's company is fixed. */
  searchCompanies?: SearchOptions;
}

export const initialApplicant = ({ applicant }: BookingApplicantProps) => ({
  company: applicant?.company ?? null,
  contactName: applicant?.contactName ?? '',
  contactNum: applicant?.contactNum ?? '',
  backup: '',
});
