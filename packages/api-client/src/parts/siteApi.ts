import { accountsApi } from '../areas/people/accounts/accountsApi.ts';
import { publishedContentApi } from '../areas/publishing/content/siteApi.ts';
import { publicFinanceApi } from '../areas/services/roadshows/publicFinanceApi.ts';
import type { Transport } from '../transport/transport.ts';

/** The part of the client that the public site needs. None of it takes a session. */
export const siteApi = (transport: Transport) => ({
  parkInfo: accountsApi(transport).parkInfo,
  site: publishedContentApi(transport),
  finance: publicFinanceApi(transport),
});
