import { groupDigits, type BillTotals } from '@biopark/domain';
import { Figures } from '../primitives/Figures.tsx';

export interface BillSummaryProps {
  /** Undefined while loading. */
  totals: BillTotals | undefined;
}

/** The totals of all bills that match the filters. */
export const BillSummary = ({ totals }: BillSummaryProps) => (
  <Figures
    label="账单汇总"
    items={[
      { label: '企业数量', value: totals?.companyNum, unit: '家' },
      { label: '费用合计', value: totals && groupDigits(totals.costSum), unit: '元' },
      {
        label: '未支付金额',
        value: totals && groupDigits(totals.remainingSum),
        unit: '元',
        tone: Number(totals?.remainingSum) > 0 ? 'warning' : undefined,
      },
    ]}
  />
);
