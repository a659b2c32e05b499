import type { Credentials } from '@biopark/domain';
import { EntranceLayout, LoginForm } from '@biopark/ui';
import { useLocation, useNavigate } from 'react-router';
import { PRODUCT_NAME } from '../brand.ts';
import { HOME } from '../routing/routes.ts';
import { useConnection } from '../session/connection.ts';
import { useParkInfo } from '../session/useParkInfo.ts';

export function LoginScreen() {
  const { api, signIn, forgetData } = useConnection();
  const navigate = useNavigate();
  const wanted = (useLocation().state as { from?: string } | null)?.from;

  async function logIn(credentials: Credentials) {
    await signIn(credentials);
    forgetData();
    await navigate(wanted ?? `/${HOME}`, { replace: true });
  }

  return (
    <EntranceLayout
      brand={PRODUCT_NAME}
      slogan={'从入驻到缴费，\n园区事务一处办理'}
      title="欢迎登录"
    >
      <title>{`登录 - ${PRODUCT_NAME}`}</title>
      <LoginForm onLogin={logIn} loadCaptcha={api.accounts.captcha} demo={useParkInfo()?.demo} />
    </EntranceLayout>
  );
}
