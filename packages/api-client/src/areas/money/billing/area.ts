import type { Transport } from '../../../transport/transport.ts';
import { billsApi } from './billsApi.ts';
import { receiptsApi } from './receiptsApi.ts';

export const billingArea = (transport: Transport) => ({
  bills: billsApi(transport),
  receipts: receiptsApi(transport),
});
