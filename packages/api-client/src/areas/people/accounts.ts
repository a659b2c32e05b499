import { accountCalls, entranceCalls, type CurrentUser } from '@biopark/domain/internal';
import { methodsFor } from '../../patterns/methodsFor.ts';
import { adapted, record } from '../../transport/answerShape.ts';
import type { Transport } from '../../transport/transport.ts';

export function accountsApi(transport: Transport) {
  const { currentUser, ...session } = methodsFor(transport, accountCalls);
  const { sendCode, ...entrance } = methodsFor(transport, entranceCalls);
  return {
    ...session,
    ...entrance,
    sendPhoneCode: sendCode,
    login: adapted(transport, session.login, record),
    currentUser: adapted(transport, currentUser, (answer): CurrentUser =>
      record(answer.currentUser),
    ),
  };
}
