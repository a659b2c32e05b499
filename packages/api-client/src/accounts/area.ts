import type { Transport } from '../request/transport.ts';
import { accountsApi } from './accountsApi.ts';

export const accountsArea = (transport: Transport) => ({ accounts: accountsApi(transport) });
