import { productCalls, roadshowCalls, siteCalls } from '@biopark/domain/internal';
import { accountsApi } from '../areas/people/accounts.ts';
import { methodsFor } from '../patterns/methodsFor.ts';
import type { Transport } from '../transport/transport.ts';

/** The part of the client that the public site needs. None of it takes a session. */
export const siteApi = (transport: Transport) => ({
  parkInfo: accountsApi(transport).parkInfo,
  site: methodsFor(transport, siteCalls),
  finance: methodsFor(transport, {
    products: productCalls.publicList,
    roadshows: roadshowCalls.publicList,
    roadshow: roadshowCalls.publicDetail,
  }),
});
