import { accountCalls, TOKEN_HEADER } from '@biopark/domain/internal';
import type { AxiosAdapter } from 'axios';

export type Network = 'normal' | 'slow' | 'failing' | 'expired';

/** Calls whose path matches are answered with HTTP 500, or never. */
export interface Faults {
  failing?: RegExp;
  hanging?: RegExp;
}

export interface Conditions extends Faults {
  network: Network;
  /** The session that the story starts with. Only it expires, so signing in again helps. */
  token: string | undefined;
}

const SLOW_MS = 2000;

/** Without these the shell would not open, and no screen could show its own trouble. */
const SPARED = [accountCalls.currentUser.path, accountCalls.login.path, accountCalls.parkInfo.path];

/** Puts the story's and the toolbar's troubles between the app and the back end. */
export const troubled =
  (adapter: AxiosAdapter, { network, token, failing, hanging }: Conditions): AxiosAdapter =>
  async (config) => {
    const { url = '', headers } = config;
    const refuse = (status: number) => ({
      status,
      statusText: '',
      data: null,
      headers: {},
      config,
    });
    const trouble = SPARED.includes(url) ? 'normal' : network;
    if (hanging?.test(url)) return new Promise(() => undefined);
    if (failing?.test(url) || trouble === 'failing') return refuse(500);
    if (trouble === 'expired' && token && headers.get(TOKEN_HEADER) === token) return refuse(401);
    if (trouble === 'slow') await new Promise((resolve) => setTimeout(resolve, SLOW_MS));
    return adapter(config);
  };
