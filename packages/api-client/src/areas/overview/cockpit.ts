import { cockpitCalls, companyBoardCalls, type CompanyBoardPage } from '@biopark/domain/internal';
import { methodsFor } from '../../patterns/methodsFor.ts';
import type { CallOptions } from '../../transport/options.ts';
import type { Transport } from '../../transport/transport.ts';

export const cockpitApi = (transport: Transport) => ({
  ...methodsFor(transport, cockpitCalls),
  companyBoard: (
    page: CompanyBoardPage,
    query: { companyId?: string } = {},
    options?: CallOptions,
  ) => transport.send(companyBoardCalls[page], query, options),
});
