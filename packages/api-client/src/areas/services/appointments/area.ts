import type { Transport } from '../../../transport/transport.ts';
import { labsApi, visitsApi } from './appointmentsApi.ts';

export const appointmentsArea = (transport: Transport) => ({
  visits: visitsApi(transport),
  labs: labsApi(transport),
});
