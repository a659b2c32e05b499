import type { Transport } from '../../../transport/transport.ts';
import { providersApi } from './providersApi.ts';
import { settlementsApi } from './settlementsApi.ts';

export const reviewsArea = (transport: Transport) => ({
  settlements: settlementsApi(transport),
  providers: providersApi(transport),
});
