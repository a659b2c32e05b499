import { tokenStorage } from '@biopark/api-client';
import type { CaptchaAnswer, PhoneCodePurpose } from '@biopark/domain/internal';
import { useLocation, useNavigate } from 'react-router';
import { HOME } from '../../../app/routing/routeTable.ts';
import { useDestination } from '../../../app/routing/useDestination.ts';
import { useConnection } from '../../../app/session/connection.ts';
import { useParkInfo } from '../../../app/session/useParkInfo.ts';

const pages = {
  login: '密码登录',
  phoneLogin: '短信登录',
  resetPassword: '忘记密码',
  register: '注册账号',
};

/** What the pages outside the shell share. The page that the visitor wanted is kept among them. */
export function useEntrance() {
  const { api, forgetData } = useConnection();
  const navigate = useNavigate();
  const destination = useDestination();
  const state = useLocation().state as { from?: string } | null;
  const park = useParkInfo();
  const open = (page: keyof typeof pages) => navigate(`/${page}`, { state });

  return {
    accounts: api.accounts,
    demo: park?.demo,
    open,
    linksTo: (...names: (keyof typeof pages)[]) =>
      names
        .filter((name) => name !== 'phoneLogin' || park?.sms !== false)
        .map((name) => ({
          label: pages[name],
          to: { href: destination(`/${name}`).href, onOpen: () => void open(name) },
        })),
    /** Undefined where the park cannot text. */
    codeSender: (purpose: PhoneCodePurpose) =>
      park?.sms === false
        ? undefined
        : (mobile: string, answer?: CaptchaAnswer) =>
            api.accounts.sendPhoneCode({ mobile, purpose, ...answer }),
    async enter(
      { token }: { token: string },
      { remember, path = state?.from ?? `/${HOME}` }: { remember?: boolean; path?: string },
    ) {
      tokenStorage.set(token, { remember });
      forgetData();
      await navigate(path, { replace: true });
    },
  };
}
