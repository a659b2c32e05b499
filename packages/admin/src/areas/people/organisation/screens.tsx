import type { CompanyRequest } from '@biopark/domain/internal';
import {
  CompanyDocumentList,
  CompanySourceTable,
  CompanySummary,
  DepartmentManager,
  FailureView,
  OwnProfileView,
  ServiceOfficerTable,
  Skeleton,
  Stack,
  TabStrip,
  VisitNoteList,
} from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { companySearch } from '../../../app/lists/companySearch.ts';
import { useList } from '../../../app/lists/useList.ts';
import { useShortList } from '../../../app/lists/useShortList.ts';
import { useTabInUrl } from '../../../app/lists/useTabInUrl.ts';
import { useRouteTable } from '../../../app/routing/routeTable.ts';
import { mayOpen } from '../../../app/routing/routeTypes.ts';
import { useDestination } from '../../../app/routing/useDestination.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useInPark, useMay, useUser } from '../../../app/session/user.ts';
import { RegisterScreen } from '../companies/RegisterScreen.tsx';
import { useCompanyLink } from '../companies/useCompanyLink.ts';

const ofCompany = { companyId: '', companyName: '' };

export function DepartmentScreen() {
  const { departments } = useApi();
  return (
    <DepartmentManager
      {...useList('departmentStaff', departments.staff, { departId: '', realname: '' })}
      tree={useShortList('departments', departments.tree)}
      onAdd={departments.add}
      onEdit={departments.edit}
      onDelete={departments.delete}
      onAssign={departments.assign}
    />
  );
}

export function SourceScreen() {
  const { companySources } = useApi();
  const destination = useDestination();
  return (
    <CompanySourceTable
      {...useShortList('companySources', companySources.list)}
      linkToCompanies={(id, which) =>
        destination(
          `/${which === 'outside' ? 'outsideParkCompany' : 'companyManage'}?sourceId=${id}`,
        )
      }
      onAdd={companySources.add}
      onEdit={companySources.edit}
      onDelete={companySources.delete}
    />
  );
}

export function OutsideScreen() {
  const tabs = useTabInUrl([
    { id: 'companies', label: '园外企业' },
    { id: 'sources', label: '企业来源' },
  ]);
  return (
    <TabStrip label="园外企业" {...tabs}>
      {tabs.value === 'companies' ? <RegisterScreen outside /> : <SourceScreen />}
    </TabStrip>
  );
}

export function OfficerScreen() {
  const { companies, duties } = useApi();
  return (
    <ServiceOfficerTable
      {...useList('companyOfficers', companies.register, {
        name: '',
        officerId: '',
        state: 'current',
      })}
      officers={useShortList('officers', duties.officers).rows ?? []}
      linkToCompany={useCompanyLink('companyManager')}
      onAssign={duties.assignOfficer}
    />
  );
}

export function VisitNoteScreen() {
  const api = useApi();
  const { visitNotes } = api;
  return (
    <VisitNoteList
      {...useList('visitNotes', visitNotes.list, { ...ofCompany, authorName: '', followUp: '' })}
      searchCompanies={companySearch(api, { withOutside: true })}
      loadDetail={visitNotes.detail}
      onAdd={visitNotes.add}
      onEdit={visitNotes.edit}
      onFollowUp={visitNotes.followUp}
      onDelete={visitNotes.delete}
    />
  );
}

export function SummaryScreen() {
  const api = useApi();
  const { routeAt } = useRouteTable();
  const user = useUser();
  const destination = useDestination();
  // A link is the applicant's. It serves staff only where it names the record on a screen of their own menu.
  const [linkTo] = useState(() => ({ link }: CompanyRequest) => {
    const [path = '', search] = link.split('?');
    const route = routeAt(path);
    const shared = route?.permission && mayOpen(user, route) && route.inMenu?.(user) !== false;
    return shared && new URLSearchParams(search).has('id') ? destination(link) : undefined;
  });
  return (
    <CompanySummary
      {...useList('companySummary', api.companySummary.list, {
        companyId: '',
        keyword: '',
        stage: '',
      })}
      searchCompanies={companySearch(api)}
      linkTo={linkTo}
    />
  );
}

export function DocumentScreen() {
  return (
    <CompanyDocumentList
      {...useList('companyDocuments', useApi().means.documents, ofCompany)}
      withCompany
    />
  );
}

function OwnDocuments() {
  const { means, files } = useApi();
  const inPark = useInPark();
  const keeping = {
    upload: files.upload,
    onAdd: means.addDocument,
    onDelete: means.deleteDocument,
  };
  return (
    <CompanyDocumentList
      {...useList('ownDocuments', means.documents, {})}
      keeping={useMay('members.manage') && inPark ? keeping : undefined}
    />
  );
}

export function MeansScreen() {
  const { means } = useApi();
  const { data, error, refetch } = useQuery({
    queryKey: ['ownProfile'],
    queryFn: ({ signal }) => means.profile({ signal }),
  });
  if (!data) return error ? <FailureView error={error} onRetry={refetch} /> : <Skeleton />;
  return (
    <Stack>
      <OwnProfileView profile={data} />
      {data.company && <OwnDocuments />}
    </Stack>
  );
}
