import type { Transport } from '../../../transport/transport.ts';
import { companiesApi } from './companiesApi.ts';
import { placesApi } from './placesApi.ts';

export const companiesArea = (transport: Transport) => ({
  companies: companiesApi(transport),
  places: placesApi(transport),
});
