import { demandKinds } from '@biopark/domain/internal';
import { ServiceHall, ServiceProcessList } from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from 'react-router';
import { useList } from '../../../app/lists/useList.ts';
import { useDestination } from '../../../app/routing/useDestination.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useInPark } from '../../../app/session/user.ts';

export function ServiceHallScreen() {
  const { demands } = useApi();
  const destination = useDestination();
  const { data } = useQuery({
    queryKey: ['openDemands'],
    queryFn: ({ signal }) => demands.openCounts({ signal }),
  });
  return (
    <ServiceHall
      openCounts={data}
      formOf={
        useInPark() ? (kind) => destination(`/CommonForm/${kind}?lastHref=serviceHall`) : undefined
      }
      listOf={(kind) => destination(`/${demandKinds[kind].screen}?lastHref=serviceHall`)}
    />
  );
}

export function ServiceProcessScreen() {
  const { demands } = useApi();
  const navigate = useNavigate();
  return (
    <ServiceProcessList
      {...useList('serviceProcesses', demands.processes, { pageSize: 50 })}
      onEdit={demands.editProcess}
      onShowProgress={(kind) =>
        void navigate(`/${demandKinds[kind].screen}?state=working&lastHref=serviceProcessManage`)
      }
    />
  );
}
