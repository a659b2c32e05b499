import type { CallOptions } from '@biopark/api-client';
import type { WorkItem, WorkQuery } from '@biopark/domain/internal';
import {
  AmountDue,
  Card,
  FailureView,
  MessageFeed,
  Skeleton,
  StateView,
  Workbench,
  WorkQueue,
} from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import { Navigate, useNavigate } from 'react-router';
import { useList } from '../../../app/lists/useList.ts';
import { RouteIcon } from '../../../app/routing/RouteIcon.tsx';
import { useRouteTable } from '../../../app/routing/routeTable.ts';
import { isOff, isStaff, type RouteEntry } from '../../../app/routing/routeTypes.ts';
import { useDestination } from '../../../app/routing/useDestination.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useUser } from '../../../app/session/user.ts';
import { useShortcuts } from '../../../app/session/useShortcuts.ts';
import { UnfinishedSetup } from '../setup/index.ts';
import { menuQueues } from './queuesOf.ts';

const LATEST_MESSAGES = 5;
/** What a company's people come for most often. */
const ERRANDS = [
  'myLeases',
  'passes',
  'meetingOrder',
  'serviceHall',
  'sharedResources',
  'myApplications',
  'settleApply',
  'suggestionSend',
];

function Queue({ menu }: { menu: RouteEntry[] }) {
  const { workbench } = useApi();
  const destination = useDestination();
  // A company's bills stand above the queue, as one sum.
  const routes = menuQueues(menu).filter(({ name }) => name !== 'myUnpaidBills');
  const among = routes.map(({ name }) => name);
  const list = useList(
    'waiting',
    (query: WorkQuery, options: CallOptions) => workbench.waiting({ ...query, among }, options),
    { queue: '' },
  );

  function destinationOf({ queue, recordId, link }: WorkItem) {
    const route = routes.find(({ name }) => name === queue);
    const search = new URLSearchParams(route?.search);
    search.set('id', recordId);
    return destination(link ?? `/${route?.path}?${search}`);
  }
  return <WorkQueue {...list} views={undefined} destinationOf={destinationOf} />;
}

function Due() {
  const { bills, myMoney } = useApi();
  const destination = useDestination();
  const { data, error, refetch } = useQuery({
    queryKey: ['amountDue'],
    queryFn: ({ signal }) =>
      Promise.all([
        bills.mine({ standing: 'owing', pageSize: 1 }, { signal }),
        myMoney.overview({ signal }),
      ]),
  });
  if (error && !data)
    return (
      <Card>
        <FailureView error={error} onRetry={refetch} />
      </Card>
    );
  return (
    <AmountDue
      totals={data?.[0].summary}
      payees={data?.[1].payees}
      bills={destination('/myBills?standing=owing')}
    />
  );
}

function LatestMessages() {
  const { workbench } = useApi();
  const navigate = useNavigate();
  const { data, error, refetch } = useQuery({
    queryKey: ['latestMessages'],
    queryFn: ({ signal }) => workbench.messages({ pageSize: LATEST_MESSAGES }, { signal }),
  });
  if (!data)
    return error ? <FailureView error={error} onRetry={refetch} /> : <Skeleton lines={3} />;
  return data.total > 0 ? (
    <MessageFeed messages={data.rows} onRead={workbench.markRead} onOpen={navigate} />
  ) : (
    <StateView state="empty" description="还没有收到消息" />
  );
}

export function WorkbenchScreen() {
  const destination = useDestination();
  const user = useUser();
  const menu = useRouteTable().menuRoutesFor(user);
  const { favourites = [], recent } = useShortcuts();
  if (user.permissions.join() === 'passes.verify' && !isOff(user, 'gate'))
    return <Navigate to="/workbench/gate" replace />;

  const entriesAt = (paths: string[]) =>
    [...new Set(paths)].flatMap((path) => {
      const route = menu.find((one) => one.path === path);
      return route
        ? {
            id: path,
            label: route.title,
            icon: <RouteIcon name={route.icon} />,
            to: destination(`/${path}`),
          }
        : [];
    });
  const starred = isStaff(user) ? favourites : [...favourites, ...ERRANDS];
  return (
    <Workbench
      queues={
        <>
          {!isStaff(user) && user.permissions.includes('bills.view') && <Due />}
          {user.permissions.includes('park.manage') && <UnfinishedSetup />}
          <Queue menu={menu} />
        </>
      }
      messages={<LatestMessages />}
      shortcutsTitle={isStaff(user) ? '我的收藏' : '常办的事'}
      shortcuts={entriesAt(starred)}
      recent={entriesAt(recent.filter((path) => !starred.includes(path)))}
    />
  );
}
