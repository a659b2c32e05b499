import { accountCalls, entranceCalls, type CurrentUser } from '@biopark/domain/internal';
import { methodsOver } from '../../../transport/methods.ts';
import type { CallOptions } from '../../../transport/options.ts';
import type { Transport } from '../../../transport/transport.ts';

export function accountsApi(transport: Transport) {
  const { plain, bare } = methodsOver(transport);
  return {
    parkInfo: bare(accountCalls.parkInfo),
    captcha: bare(accountCalls.captcha),
    /** Gives the token; keeping it is the caller's business. */
    login: plain(accountCalls.login),
    sendPhoneCode: plain(entranceCalls.sendCode),
    /** Gives a token, as `login` does. */
    phoneLogin: plain(entranceCalls.phoneLogin),
    /** Gives a token, as `login` does. */
    register: plain(entranceCalls.register),
    recoverPassword: plain(entranceCalls.recoverPassword),
    recoverCompanyPassword: plain(entranceCalls.recoverCompanyPassword),
    findCompanies: plain(entranceCalls.findCompanies),
    logout: bare(accountCalls.logout),
    currentUser: async (options?: CallOptions): Promise<CurrentUser> =>
      (await transport.send(accountCalls.currentUser, {}, options)).currentUser,
    passwordStatus: bare(accountCalls.passwordStatus),
    sendPasswordCode: bare(accountCalls.sendPasswordCode),
    changePassword: plain(accountCalls.changePassword),
    changeUserPassword: plain(accountCalls.changeUserPassword),
  };
}
