import { BILL_FAMILIES, DEMAND_KINDS, demandKinds } from '@biopark/domain/internal';
import { Card, CompanyPage, FailureView, Skeleton, StateView } from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router';
import { RouteIcon } from '../../../app/routing/RouteIcon.tsx';
import { useRouteTable } from '../../../app/routing/routeTable.ts';
import { mayOpen } from '../../../app/routing/routeTypes.ts';
import { useDestination } from '../../../app/routing/useDestination.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useUser } from '../../../app/session/user.ts';
import { useCompanyManagement } from './useCompanyManagement.ts';

/** The screens that can show one company's records. Their routes give label and permission. */
const LINKED_SCREENS = {
  企业服务: ['/consolidation', '/visitrecords', '/companyDocuments', '/SuperAdminStage'],
  账单与合同: [
    ...BILL_FAMILIES.map((family) => `/bill/${family}`),
    '/contractManage',
    '/companyAccounts',
    '/arrears',
  ],
  服务需求: [
    '/ServiceList',
    ...DEMAND_KINDS.slice(0, 6).map((kind) => `/${demandKinds[kind].screen}`),
  ],
  预约与贷款: ['/ApplyWatchStage', '/LaboratoryStage', '/LoanHistory'],
  门岗与安全: ['/PassStage', '/Gateverification', '/safetyRecordManage'],
};

export function CompanyScreen() {
  const { companies } = useApi();
  const { routeAt } = useRouteTable();
  const user = useUser();
  const destination = useDestination();
  const management = useCompanyManagement();
  const companyId = useSearchParams()[0].get('companyId') ?? '';
  const {
    data: company,
    error,
    refetch,
  } = useQuery({
    queryKey: ['company', companyId],
    queryFn: ({ signal }) => companies.profile(companyId, { signal }),
    enabled: companyId !== '',
  });

  if (!companyId) return <StateView state="empty" description="请在企业名册中点击一家企业" />;
  if (!company)
    return <Card>{error ? <FailureView error={error} onRetry={refetch} /> : <Skeleton />}</Card>;

  const search = new URLSearchParams({
    companyId,
    companyName: company.name,
    // The safety list's name for the same filter.
    searchWords: company.name,
    lastHref: 'companyManageInformation',
  });
  const linkGroups = Object.entries(LINKED_SCREENS).map(([title, paths]) => ({
    title,
    links: paths.flatMap((path) => {
      const route = routeAt(path);
      return route && mayOpen(user, route)
        ? {
            label: route.title,
            icon: <RouteIcon name={route.icon} />,
            to: destination(`${path}?${search}`),
          }
        : [];
    }),
  }));
  return <CompanyPage company={company} linkGroups={linkGroups} management={management} />;
}
