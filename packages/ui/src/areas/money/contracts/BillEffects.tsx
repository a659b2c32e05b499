import {
  groupDigits,
  type Money,
  type TerminationPreview,
  type TerminationQuestion,
} from '@biopark/domain/internal';
import { messageOf } from '../../../foundation/feedback/failure.ts';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { TwoLines } from '../../../foundation/primitives/TwoLines.tsx';
import { useLoad } from '../../../foundation/state/useLoad.ts';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';
import { amountUnlessZero } from './contractParts.tsx';

export type PreviewBills<Question> = (
  question: Question,
  options: { signal?: AbortSignal },
) => Promise<TerminationPreview>;

export type PreviewTermination = PreviewBills<TerminationQuestion>;

const costOr = (amount: Money | null, absent: string) => (amount ? groupDigits(amount) : absent);

const columns: Column<TerminationPreview['bills'][number] & { id: string }>[] = [
  {
    id: 'period',
    header: '账期',
    cell: (bill) => <TwoLines first={bill.period} second={bill.billNo} />,
  },
  {
    id: 'before',
    header: '现应收（元）',
    kind: 'number',
    cell: (bill) => costOr(bill.before, '无账单'),
  },
  {
    id: 'after',
    header: '调整后（元）',
    kind: 'number',
    cell: (bill) => costOr(bill.after, '撤回'),
  },
  { id: 'paid', header: '已收（元）', kind: 'number', cell: (bill) => amountUnlessZero(bill.paid) },
  {
    id: 'refundable',
    header: '待退（元）',
    kind: 'number',
    cell: (bill) => amountUnlessZero(bill.refundable),
  },
];

/** What becomes of the bills, before the clerk confirms it. */
export function BillEffects<Question>({
  question,
  load,
}: {
  question: Question;
  load: PreviewBills<Question>;
}) {
  const { data, loading, error } = useLoad(JSON.stringify(question), (signal) =>
    load(question, { signal }),
  );
  if (error) return <Alert tone="warning">{messageOf(error)}</Alert>;
  if (loading || !data) return <Skeleton lines={3} />;
  return (
    <Stack>
      <Alert>{data.summary}。</Alert>
      {data.warnings.map((warning) => (
        <Alert key={warning} tone="warning">
          {warning}
        </Alert>
      ))}
      {data.bills.length > 0 && (
        <PlainTable
          label="账单的变化"
          columns={columns}
          rows={data.bills.map((bill) => ({ ...bill, id: bill.billNo }))}
        />
      )}
    </Stack>
  );
}
