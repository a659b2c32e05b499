import type { Transport } from '../request/transport.ts';
import { billsApi } from './billsApi.ts';

export const billingArea = (transport: Transport) => ({ bills: billsApi(transport) });
