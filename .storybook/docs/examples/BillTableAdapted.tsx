import { BillTable, useFeedback } from '@biopark/ui';

const rows = [
  {
    id: '1',
    companyName: '远山制药',
    period: '2026-02',
    cost: 960,
    state: '未支付',
    steward: '林晓',
  },
];

export function BillsWithStewards() {
  const { toast } = useFeedback();
  return (
    <BillTable
      family="water"
      page={{ rows, total: rows.length }}
      columns={(all) => [
        ...all.filter(({ id }) => id !== 'period'),
        { id: 'steward', header: '管家', cell: (bill) => bill.steward },
      ]}
      filters={(all) => [
        ...all.filter(({ name }) => name === 'companyName'),
        { kind: 'text', name: 'steward', label: '管家' },
      ]}
      onQueryChange={(query) => toast(`查询 ${JSON.stringify(query)}`)}
      rowActions={(bill, all) => [
        ...all,
        { label: '催缴', onAction: () => toast(`已提醒${bill.steward}`) },
      ]}
    />
  );
}
