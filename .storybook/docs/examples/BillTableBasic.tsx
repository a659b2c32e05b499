import { BillTable, useListLoader } from '@biopark/ui';

// Your own request goes here. It gets the filters, pageNum and pageSize.
const loadBills = async ({ companyName = '' }: { companyName?: string; pageNum?: number }) => {
  const rows = [
    {
      id: '1',
      companyName: '青禾生物',
      period: '2026-02',
      payDate: '2026-03-05',
      cost: 1280.5,
      state: '已支付',
    },
    { id: '2', companyName: '远山制药', period: '2026-02', cost: '960.00', state: '未支付' },
  ].filter((bill) => bill.companyName.includes(companyName));
  return { rows, total: rows.length };
};

export function WaterBills() {
  return <BillTable family="water" {...useListLoader(loadBills)} />;
}
