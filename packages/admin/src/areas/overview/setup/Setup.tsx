import { setupStepsLeft, type SetupStep } from '@biopark/domain/internal';
import { Card, FailureView, SetupGuide } from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import { useDestination } from '../../../app/routing/useDestination.ts';
import { useApi } from '../../../app/session/useApi.ts';

const paths: Record<SetupStep, string> = {
  profile: '/parkSettings',
  rooms: '/AreaManage',
  companies: '/companyManage',
  payees: '/payeeAccounts',
  leases: '/contractManage',
  staff: '/RoleManagement',
  users: '/SuperAdminStage',
  signIns: '/SuperAdminStage',
};

function useSetup() {
  const { setup } = useApi();
  const destination = useDestination();
  const query = useQuery({
    queryKey: ['setup'],
    queryFn: ({ signal }) => setup.progress({ signal }),
  });
  const guide = {
    progress: query.data,
    destinationOf: (step: SetupStep) => destination(paths[step]),
    onSetHidden: setup.setHidden,
  };
  return { query, guide };
}

export function SetupScreen() {
  const { query, guide } = useSetup();
  if (query.error && !query.data)
    return (
      <Card>
        <FailureView error={query.error} onRetry={query.refetch} />
      </Card>
    );
  return <SetupGuide {...guide} />;
}

/** On the workbench, until every step is done or the park puts it away. */
export function UnfinishedSetup() {
  const { guide } = useSetup();
  const { progress } = guide;
  return progress && !progress.hidden && setupStepsLeft(progress).length > 0 ? (
    <SetupGuide {...guide} />
  ) : null;
}
