import type { CurrentUser } from '@biopark/domain';
import { SettlementApply } from '@biopark/ui';
import { isStaff } from '../routing/routeTypes.ts';
import { useApi } from '../session/connection.ts';
import { useConnection } from '../session/connectionContext.ts';
import { useUser } from '../session/user.ts';
import { useOwnApplications } from './useOwnApplications.ts';

function barTo(user: CurrentUser): string | undefined {
  if (user.companyInfo) return `您已加入“${user.companyInfo.name}”，无需再申请入驻`;
  return isStaff(user) ? '入驻申请由企业注册账号后提交；园区人员可在企业名册中直接登记' : undefined;
}

export function SettlementApplyScreen() {
  const api = useApi();
  const { queries } = useConnection();
  const user = useUser();
  const loadAreas = () =>
    queries.ensureQueryData({ queryKey: ['areaTree'], queryFn: () => api.places.areaTree() });
  return (
    <SettlementApply
      {...useOwnApplications('settlements', api.settlements.mine)}
      barred={barTo(user)}
      contact={{ name: user.realname, tel: user.phone ?? '' }}
      loadAreas={loadAreas}
      loadBuildings={api.places.buildingTree}
      upload={api.files.upload}
      onSubmit={api.settlements.apply}
    />
  );
}
