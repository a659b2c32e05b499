import { ProviderApply } from '@biopark/ui';
import { useApi } from '../../../app/session/useApi.ts';
import { useInPark, useUser } from '../../../app/session/user.ts';
import { WithParkLists } from '../../../app/session/WithParkLists.tsx';
import { useOwnApplications } from './useOwnApplications.ts';

export function ProviderApplyScreen() {
  const { providers, files } = useApi();
  const { companyInfo, phone } = useUser();
  return (
    <WithParkLists>
      <ProviderApply
        {...useOwnApplications('providers', providers.mine)}
        contact={{ companyName: companyInfo?.name ?? '', tel: phone ?? '' }}
        barred={useInPark() ? undefined : '企业已迁出园区，不能提交新的申请'}
        upload={files.upload}
        onSubmit={providers.apply}
      />
    </WithParkLists>
  );
}
