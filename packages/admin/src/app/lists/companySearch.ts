import type { ApiClient } from '@biopark/api-client';
import type { SearchOptions } from '@biopark/ui';

const SUGGESTIONS = 20;

/** Feeds any company picker. */
export const companySearch =
  (
    api: Pick<ApiClient, 'companies'>,
    { withOutside }: { withOutside?: boolean } = {},
  ): SearchOptions =>
  async (name, options) =>
    (await api.companies.list({ name, withOutside, pageSize: SUGGESTIONS }, options)).rows.map(
      (company) => ({
        value: company.id,
        label: company.movedOutOn ? `${company.name}（已迁出）` : company.name,
      }),
    );
