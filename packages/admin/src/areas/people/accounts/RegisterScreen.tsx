import { RegisterForm } from '@biopark/ui';
import { Entrance } from './Entrance.tsx';
import { joinableCompanies } from './joinableCompanies.ts';
import { useEntrance } from './useEntrance.ts';

export function RegisterScreen() {
  const { accounts, codeSender, enter, linksTo } = useEntrance();
  return (
    <Entrance title="注册账号">
      <RegisterForm
        onSendCode={codeSender('register')}
        loadCaptcha={accounts.captcha}
        searchCompanies={joinableCompanies(accounts)}
        onRegister={async (account) =>
          enter(await accounts.register(account), { path: '/PersonalaccountManage' })
        }
        links={linksTo('login', 'resetPassword')}
      />
    </Entrance>
  );
}
