import { MeterTable } from '@biopark/ui';
import { companySearch } from '../../../app/lists/companySearch.ts';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';

const names = { month: '', keyword: '', family: '', state: '', pageSize: 20 } as const;

export function MeterScreen() {
  const api = useApi();
  const { meters } = api;
  return (
    <MeterTable
      {...useList('meters', meters.list, names)}
      onAdd={meters.add}
      onEdit={meters.edit}
      onDelete={meters.delete}
      onRead={meters.read}
      onClear={meters.clear}
      onRebill={meters.rebill}
      onDownloadSheet={meters.sheet}
      onImportSheet={meters.import}
      searchCompanies={companySearch(api)}
    />
  );
}
