import type { Transport } from '../../../transport/transport.ts';
import { accountsApi } from './accountsApi.ts';
import { registrationsApi } from './registrationsApi.ts';
import { usersApi } from './usersApi.ts';

export const accountsArea = (transport: Transport) => ({
  accounts: accountsApi(transport),
  registrations: registrationsApi(transport),
  ...usersApi(transport),
});
