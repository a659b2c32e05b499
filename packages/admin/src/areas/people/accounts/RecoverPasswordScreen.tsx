import { RecoverPasswordForm } from '@biopark/ui';
import { Entrance } from './Entrance.tsx';
import { useEntrance } from './useEntrance.ts';

export function RecoverPasswordScreen() {
  const { accounts, codeSender, open, linksTo } = useEntrance();
  return (
    <Entrance title="找回密码">
      <RecoverPasswordForm
        onSendCode={codeSender('recover')}
        loadCaptcha={accounts.captcha}
        onRecover={(recovery) => accounts.recoverPassword(recovery).then(() => open('login'))}
        links={linksTo('login', 'register')}
      />
    </Entrance>
  );
}
