import { tokenStorage } from '@biopark/api-client';
import { FailureView, onDemand, Skeleton } from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { Navigate, useLocation } from 'react-router';
import { RouteTableContext } from '../app/routing/routeTable.ts';
import { useConnection } from '../app/session/connection.ts';
import { UserContext } from '../app/session/user.ts';
import { routeTable } from '../routes.ts';
import { Shell, type ShellProps } from './Shell.tsx';

const ReloginDialog = onDemand(
  async () => (await import('../areas/people/accounts/ReloginDialog.tsx')).ReloginDialog,
);

/** Finds out who is signed in, and sends anybody else to the login page and back. */
export function SignedInApp(props: ShellProps) {
  const { userQuery, onExpiry } = useConnection();
  const { pathname, search } = useLocation();
  const [expired, setExpired] = useState(false);
  useEffect(() => onExpiry(() => setExpired(true)), [onExpiry]);

  const hasToken = tokenStorage.get() !== null;
  const { data: user, error, refetch } = useQuery({ ...userQuery, enabled: hasToken });

  if (!user && (expired || !hasToken))
    return <Navigate to="/login" state={{ from: pathname + search }} replace />;
  if (!user) return error ? <FailureView error={error} onRetry={refetch} /> : <Skeleton />;
  return (
    <UserContext key={user.id} value={user}>
      <RouteTableContext value={routeTable}>
        <Shell {...props} />
      </RouteTableContext>
      {expired && <ReloginDialog onClose={() => setExpired(false)} />}
    </UserContext>
  );
}
