import { queueLabels } from '@biopark/domain';
import { Card, FailureView, QueueCards, Skeleton, StateView } from '@biopark/ui';
import { routes } from '../routing/routes.ts';
import { useDestination } from '../routing/useDestination.ts';
import { usePendingCounts } from '../session/usePendingCounts.ts';

export function WorkbenchScreen() {
  const { data: counts, error, refetch } = usePendingCounts();
  const destination = useDestination();
  if (!counts)
    return (
      <Card>
        {error ? <FailureView error={error} onRetry={refetch} /> : <Skeleton lines={2} />}
      </Card>
    );

  const queues = routes.flatMap(({ path, icon: Icon, queue }) => {
    const count = queue && counts[queue.name];
    return queue && count !== undefined
      ? {
          label: queueLabels[queue.name],
          count,
          icon: <Icon />,
          to: destination(`/${path}${queue.search ?? ''}`),
        }
      : [];
  });
  return queues.length > 0 ? (
    <QueueCards queues={queues} />
  ) : (
    <Card>
      <StateView state="empty" description="当前账号没有待办事项" />
    </Card>
  );
}
