import type { Transport } from '../request/transport.ts';
import { companiesApi } from './companiesApi.ts';

export const companiesArea = (transport: Transport) => ({ companies: companiesApi(transport) });
