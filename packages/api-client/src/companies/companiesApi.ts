import { companyCalls } from '@biopark/domain';
import { methodsOver } from '../request/methods.ts';
import type { Transport } from '../request/transport.ts';

export const companiesApi = (transport: Transport) => ({
  list: methodsOver(transport).paged(companyCalls.list, (company) => company),
});
