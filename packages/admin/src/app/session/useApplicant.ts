import type { ApplicantProps } from '@biopark/ui';
import { companySearch } from '../lists/companySearch.ts';
import { useApi } from './useApi.ts';
import { useUser } from './user.ts';

/** A company's user applies for that company; staff choose one. */
export function useApplicant(): ApplicantProps {
  const api = useApi();
  const { companyInfo, realname, phone } = useUser();
  return companyInfo
    ? { ownCompany: companyInfo, defaultContact: { name: realname, tel: phone } }
    : { searchCompanies: companySearch(api) };
}
