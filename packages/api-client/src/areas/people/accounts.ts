import { accountCalls, entranceCalls, type CurrentUser } from '@biopark/domain/internal';
import { methodsFor } from '../../patterns/methodsFor.ts';
import type { CallOptions } from '../../transport/options.ts';
import type { Transport } from '../../transport/transport.ts';

export function accountsApi(transport: Transport) {
  const { currentUser, ...session } = methodsFor(transport, accountCalls);
  const { sendCode, ...entrance } = methodsFor(transport, entranceCalls);
  return {
    ...session,
    ...entrance,
    sendPhoneCode: sendCode,
    currentUser: async (options?: CallOptions): Promise<CurrentUser> =>
      (await currentUser(options)).currentUser,
  };
}
