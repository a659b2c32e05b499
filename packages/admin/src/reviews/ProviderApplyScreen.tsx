import { ProviderApply } from '@biopark/ui';
import { useApi } from '../session/useApi.ts';
import { useUser } from '../session/user.ts';
import { useOwnApplications } from './useOwnApplications.ts';

export function ProviderApplyScreen() {
  const { providers, files } = useApi();
  const { companyInfo, phone } = useUser();
  return (
    <ProviderApply
      {...useOwnApplications('providers', providers.mine)}
      contact={{ companyName: companyInfo?.name ?? '', tel: phone ?? '' }}
      upload={files.upload}
      onSubmit={providers.apply}
    />
  );
}
