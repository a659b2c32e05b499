import { fromFen, groupDigits, toFen, type BillTotals, type Money } from '@biopark/domain/internal';
import { Figures, type FiguresProps } from '../../../foundation/primitives/Figures.tsx';

export interface BillSummaryProps {
  /** Undefined while loading. */
  totals: BillTotals | undefined;
  /** Whose words to use: those of a fee list, of the rent list, or of the company that pays. @default 'fees' */
  variant?: 'fees' | 'rent' | 'payer';
}

const wordings = {
  fees: { cost: '费用合计', paid: null, owed: '未支付金额' },
  rent: { cost: '应收合计', paid: '已收', owed: '未收' },
  payer: { cost: '账单合计', paid: '已缴', owed: '待缴' },
};

const figure = (label: string, amount: Money | undefined) => ({
  label,
  value: amount && groupDigits(amount),
  unit: '元',
});

/** The totals of all bills that match the filters. One bill's surplus never hides another's debt. */
export function BillSummary({ totals, variant = 'fees' }: BillSummaryProps) {
  const words = wordings[variant];
  const owed = totals && fromFen(toFen(totals.remainingSum) + toFen(totals.refundableSum));
  const items: FiguresProps['items'] = [
    figure(words.cost, totals?.costSum),
    ...(totals?.adjustedSum ? [figure('调整', totals.adjustedSum)] : []),
    ...(words.paid ? [figure(words.paid, totals?.paidSum)] : []),
    { ...figure(words.owed, owed), tone: Number(owed) > 0 ? 'warning' : undefined },
  ];
  if (variant === 'payer') items.reverse();
  else items.unshift({ label: '企业数量', value: totals?.companyNum, unit: '家' });
  if (Number(totals?.notDueSum) > 0) items.splice(1, 0, figure('其中未到期', totals?.notDueSum));
  if (Number(totals?.overdueSum) > 0)
    items.splice(1, 0, { ...figure('其中已逾期', totals?.overdueSum), tone: 'danger' });
  if (Number(totals?.refundableSum) > 0)
    items.push({ ...figure('待退金额', totals?.refundableSum), tone: 'danger' });
  if (totals?.depositSum)
    items.splice(
      items.findIndex(({ label }) => label === words.paid) + 1,
      0,
      figure('其中押金', totals.depositSum),
    );
  return <Figures label="账单汇总" items={items} />;
}
