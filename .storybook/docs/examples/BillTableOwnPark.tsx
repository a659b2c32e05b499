import { BillTable, BioparkProvider, type Wording } from '@biopark/ui';
import { useRef } from 'react';

const regions = ['东区', '西区'];
const wording: Wording = { 企业名称: '客户名称', '共 {total} 条': '{total} 张账单' };
const rows = [
  {
    id: '1',
    companyName: '青禾生物',
    region: '东区',
    period: '2026-02',
    cost: 320,
    state: '未支付',
  },
];

export function OwnPark() {
  const root = useRef<HTMLDivElement>(null);
  return (
    <BioparkProvider regions={regions} wording={wording} tokens={{ accent: '#1d4ed8' }}>
      <BillTable
        ref={root}
        className="bills"
        style={{ maxWidth: 860 }}
        data-testid="bills"
        family="wattage"
        page={{ rows, total: rows.length }}
      />
    </BioparkProvider>
  );
}
