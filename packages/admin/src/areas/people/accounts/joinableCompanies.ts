import type { ApiClient } from '@biopark/api-client';
import type { SearchOptions } from '@biopark/ui';

/** Feeds the company picker of somebody who may not list companies. */
export const joinableCompanies =
  (accounts: ApiClient['accounts']): SearchOptions =>
  async (text, options) =>
    (await accounts.findCompanies({ name: text }, options)).map(({ id, name }) => ({
      value: id,
      label: name,
    }));
