import { companySearch } from '../../../app/lists/companySearch.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useMay, useUser } from '../../../app/session/user.ts';

/** For whom a demand's form is filled in: any company, or the user's own. */
export function useRequester() {
  const api = useApi();
  const user = useUser();
  const whose = useMay('demands.handle')
    ? { searchCompanies: companySearch(api) }
    : {
        ownCompany: user.companyInfo ?? undefined,
        defaultContact: { contacts: user.realname, tel: user.phone ?? '' },
      };
  return { ...whose, upload: api.files.upload };
}
