import type { Transport } from '../request/transport.ts';
import { settlementsApi } from './settlementsApi.ts';

export const reviewsArea = (transport: Transport) => ({ settlements: settlementsApi(transport) });
