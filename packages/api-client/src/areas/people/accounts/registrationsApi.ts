import {
  registrationCalls,
  type Decision,
  type RegistrationDetail,
} from '@biopark/domain/internal';
import { methodsOver } from '../../../transport/methods.ts';
import type { CallOptions } from '../../../transport/options.ts';
import type { Transport } from '../../../transport/transport.ts';

export const registrationsApi = (transport: Transport) => ({
  list: methodsOver(transport).paged(registrationCalls.list, (row) => row),
  detail: (id: string, options?: CallOptions): Promise<RegistrationDetail> =>
    transport.send(registrationCalls.detail, { id }, options),
  decide: (id: string, { state, ...grounds }: Decision, options?: CallOptions): Promise<null> =>
    transport.send(registrationCalls.audit, { id, isCheck: state, ...grounds }, options),
});
