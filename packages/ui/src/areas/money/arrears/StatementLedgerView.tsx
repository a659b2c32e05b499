import { groupDigits, type Money, type StatementLedger } from '@biopark/domain/internal';
import { Figures } from '../../../foundation/primitives/Figures.tsx';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';

const columns: Column<StatementLedger['lines'][number]>[] = [
  { id: 'date', header: '日期', cell: ({ date }) => date },
  { id: 'label', header: '摘要', cell: ({ label }) => label },
  { id: 'subject', header: '单据或账单', kind: 'prose', cell: ({ subject }) => subject },
  { id: 'amount', header: '增减（元）', kind: 'number', cell: ({ amount }) => groupDigits(amount) },
  {
    id: 'balance',
    header: '结存（元）',
    kind: 'number',
    cell: ({ balance }) => groupDigits(balance),
  },
];

interface StatementLedgerViewProps {
  name: string;
  ledger: StatementLedger;
  /** Further figures, by their labels. */
  more: Record<string, Money>;
}

/** The part of a statement that shows credit or deposits. */
export function StatementLedgerView({ name, ledger, more }: StatementLedgerViewProps) {
  const figures = { 期初结存: ledger.opening, 期末结存: ledger.closing, ...more };
  return (
    <Section title={name}>
      <Stack>
        <Figures
          label={`${name}汇总`}
          items={Object.entries(figures).map(([label, amount]) => ({
            label,
            value: groupDigits(amount),
            unit: '元',
          }))}
        />
        {ledger.lines.length > 0 && (
          <PlainTable label={`${name}明细`} columns={columns} rows={ledger.lines} />
        )}
      </Stack>
    </Section>
  );
}
