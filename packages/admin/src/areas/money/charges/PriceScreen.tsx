import { PriceTable } from '@biopark/ui';
import { companySearch } from '../../../app/lists/companySearch.ts';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';

export function PriceScreen() {
  const api = useApi();
  const { prices } = api;
  return (
    <PriceTable
      {...useList('prices', prices.list, { family: '', companyName: '' })}
      onAdd={prices.add}
      onEdit={prices.edit}
      onDelete={prices.delete}
      searchCompanies={companySearch(api)}
    />
  );
}
