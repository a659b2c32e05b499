import type { Credentials } from '@biopark/domain/internal';
import { Alert, Button, Dialog, LoginForm, Stack } from '@biopark/ui';
import { useConnection } from '../../../app/session/connection.ts';
import { useLogout } from '../../../app/session/useLogout.ts';
import { useUser } from '../../../app/session/user.ts';

/** Signs in over the open page, so that what was being typed there is kept. */
export function ReloginDialog({ onClose }: { onClose(): void }) {
  const { api, queries, signIn } = useConnection();
  const user = useUser();
  const logout = useLogout();

  async function logIn(credentials: Credentials) {
    await signIn(credentials);
    // For somebody else this call ends the connection, so they do not inherit the page.
    await api.accounts.currentUser();
    void queries.invalidateQueries();
    onClose();
  }

  return (
    <Dialog title="重新登录" size="small" footer={<Button onClick={logout}>退出</Button>}>
      <Stack>
        <Alert tone="warning">登录已过期，请重新登录</Alert>
        <LoginForm
          defaultUsername={user.username}
          onLogin={logIn}
          loadCaptcha={api.accounts.captcha}
        />
      </Stack>
    </Dialog>
  );
}
