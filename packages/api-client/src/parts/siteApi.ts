import { accountsApi } from '../accounts/accountsApi.ts';
import { publishedContentApi } from '../content/siteApi.ts';
import type { Transport } from '../request/transport.ts';
import { publicFinanceApi } from '../roadshows/publicFinanceApi.ts';

/** The part of the client that the public site needs. None of it takes a session. */
export const siteApi = (transport: Transport) => ({
  parkInfo: accountsApi(transport).parkInfo,
  site: publishedContentApi(transport),
  finance: publicFinanceApi(transport),
});
