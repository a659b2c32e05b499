import type { BookingApplicantProps } from '@biopark/ui';
import { companySearch } from '../lists/companySearch.ts';
import { isStaff } from '../routing/routeTypes.ts';
import { useApi } from './useApi.ts';
import { useUser } from './user.ts';

/** A tenant books in its own name; staff choose the company. */
export function useApplicant(): BookingApplicantProps {
  const api = useApi();
  const user = useUser();
  if (isStaff(user)) return { searchCompanies: companySearch(api) };
  const { companyInfo, realname, phone } = user;
  const company = companyInfo ? { value: companyInfo.id, label: companyInfo.name } : undefined;
  return { applicant: { company, contactName: realname, contactNum: phone ?? undefined } };
}
