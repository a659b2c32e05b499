import { Dialog, FailureView, SmsPasswordDialog } from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import { useConnection, USER_KEY } from '../../../app/session/connection.ts';
import { useLogout } from '../../../app/session/useLogout.ts';

export function PasswordDialog({ forced, onClose }: { forced: boolean; onClose(): void }) {
  const { api, queries } = useConnection();
  const logout = useLogout();
  const status = useQuery({
    queryKey: ['passwordStatus'],
    queryFn: ({ signal }) => api.accounts.passwordStatus({ signal }),
    meta: { keptOnWrite: true },
  });

  function close() {
    void queries.invalidateQueries({ queryKey: [USER_KEY] });
    onClose();
  }

  if (status.data) {
    return (
      <SmsPasswordDialog
        mode={forced ? 'forced' : 'personal'}
        account={status.data}
        onSendCode={api.accounts.sendPasswordCode}
        onSubmit={api.accounts.changePassword}
        onClose={close}
        onLogout={logout}
      />
    );
  }
  return (
    status.error && (
      <Dialog title="修改密码" size="small" onClose={forced ? undefined : onClose}>
        <FailureView error={status.error} onRetry={status.refetch} />
      </Dialog>
    )
  );
}
