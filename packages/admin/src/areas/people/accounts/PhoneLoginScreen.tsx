import { PhoneLoginForm } from '@biopark/ui';
import { Entrance } from './Entrance.tsx';
import { useEntrance } from './useEntrance.ts';

export function PhoneLoginScreen() {
  const { accounts, codeSender, enter, linksTo } = useEntrance();
  return (
    <Entrance title="短信登录">
      <PhoneLoginForm
        onSendCode={codeSender('login')}
        loadCaptcha={accounts.captcha}
        onLogin={async (credentials) => enter(await accounts.phoneLogin(credentials), credentials)}
        links={linksTo('login', 'register')}
      />
    </Entrance>
  );
}
