import {
  Card,
  FailureView,
  MessageFeed,
  QueueCards,
  Skeleton,
  StateView,
  Workbench,
} from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import { Navigate, useNavigate } from 'react-router';
import { RouteIcon } from '../../../app/routing/RouteIcon.tsx';
import { useRouteTable } from '../../../app/routing/routeTable.ts';
import { useDestination } from '../../../app/routing/useDestination.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { usePendingCounts } from '../../../app/session/usePendingCounts.ts';
import { useUser } from '../../../app/session/user.ts';
import { queuesOf } from './queuesOf.ts';

const LATEST_MESSAGES = 5;
const MAX_SHORTCUTS = 18;

function Queues() {
  const { data: counts, error, refetch } = usePendingCounts();
  const destination = useDestination();
  const user = useUser();
  const { menuRoutesFor } = useRouteTable();
  if (!counts)
    return (
      <Card>
        {error ? <FailureView error={error} onRetry={refetch} /> : <Skeleton lines={1} />}
      </Card>
    );

  const queues = queuesOf(menuRoutesFor(user), counts).map(({ label, count, icon, link }) => ({
    label,
    count,
    icon: <RouteIcon name={icon} />,
    to: destination(link),
  }));
  return queues.length > 0 && <QueueCards queues={queues} />;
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
  const { menuRoutesFor } = useRouteTable();
  const user = useUser();
  if (user.permissions.join() === 'passes.verify') return <Navigate to="/workbench/gate" replace />;

  // A screen with a queue has its card already.
  const shortcuts = menuRoutesFor(user)
    .filter(({ group, queue }) => group && !queue)
    .slice(0, MAX_SHORTCUTS)
    .map(({ path, title, icon }) => ({
      id: path,
      label: title,
      icon: <RouteIcon name={icon} />,
      to: destination(`/${path}`),
    }));
  return <Workbench queues={<Queues />} messages={<LatestMessages />} shortcuts={shortcuts} />;
}
