import { LoginForm } from '@biopark/ui';
import { Entrance } from './Entrance.tsx';
import { useEntrance } from './useEntrance.ts';

export function LoginScreen() {
  const { accounts, demo, enter, linksTo } = useEntrance();
  return (
    <Entrance title="登录" heading="欢迎登录">
      <LoginForm
        onLogin={async (credentials) => enter(await accounts.login(credentials), credentials)}
        loadCaptcha={accounts.captcha}
        demo={demo}
        links={linksTo('phoneLogin', 'resetPassword', 'register')}
      />
    </Entrance>
  );
}
