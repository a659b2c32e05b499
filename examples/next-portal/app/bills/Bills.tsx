'use client';

import { BillTable, useFeedback, useListLoader } from '@biopark/ui';
import { listBills, settleBill, type WaterBill, type WaterQuery } from './actions';

const COLUMNS = ['companyName', 'period', 'cost', 'payDate', 'state'];
const FILTERS = ['companyName', 'state', 'region'];

export function Bills() {
  const list = useListLoader((query: WaterQuery) => listBills(query));
  const { confirm, toast } = useFeedback();

  async function settle({ id, companyName }: WaterBill) {
    if (!(await confirm({ message: '确认已收到水费？', detail: companyName }))) return;
    await settleBill(id);
    toast('已销账');
    list.onReload();
  }

  return (
    <BillTable
      family="water"
      {...list}
      className="bills"
      data-testid="bills"
      columns={(all) => [
        ...all.filter(({ id }) => COLUMNS.includes(id)),
        { id: 'meter', header: '水表编号', cell: (bill) => bill.meter },
      ]}
      filters={(all) => [
        ...all.filter(({ name }) => FILTERS.includes(name)),
        { kind: 'text', name: 'meter', label: '水表编号' },
      ]}
      rowActions={(bill, all) => [
        ...all,
        bill.state === '未支付' && { label: '销账', onAction: () => settle(bill) },
      ]}
    />
  );
}
