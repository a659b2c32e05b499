import type { CurrentUser } from '@biopark/domain/internal';
import { SettlementApply } from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import { isOff, isStaff } from '../../../app/routing/routeTypes.ts';
import { useDestination } from '../../../app/routing/useDestination.ts';
import { useConnection } from '../../../app/session/connection.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useMay, useUser } from '../../../app/session/user.ts';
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
  const { settlementDraft } = api;
  const { data: draft = null } = useQuery({
    queryKey: ['settlementDraft'],
    queryFn: ({ signal }) => settlementDraft.get({ signal }),
  });
  const destination = useDestination();
  const gateOff = isOff(useUser(), 'gate');
  return (
    <SettlementApply
      {...useOwnApplications('settlements', api.settlements.mine)}
      barred={barTo(user)}
      drafting={{ draft, onSave: settlementDraft.save, onDiscard: settlementDraft.discard }}
      vehicleEntry={
        useMay('passes.request') && !gateOff ? destination('/ChemicalsManagement') : undefined
      }
      contact={{ name: user.realname, tel: user.phone ?? '' }}
      loadAreas={loadAreas}
      loadBuildings={api.places.buildingTree}
      upload={api.files.upload}
      onSubmit={api.settlements.apply}
    />
  );
}
