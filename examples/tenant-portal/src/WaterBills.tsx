import type { ApiClient } from '@biopark/api-client';
import { BillTable, useListLoader } from '@biopark/ui';

export function WaterBills({ api: { bills } }: { api: ApiClient }) {
  const list = useListLoader(bills.water.list);
  return (
    <BillTable family="water" {...list} loadDetail={bills.detail} onExport={bills.water.export} />
  );
}
