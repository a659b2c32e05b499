import {
  FINANCE_DEMAND_STATES,
  FINANCE_PURPOSES,
  financeDemandStateLabels,
  groupDigits,
  monthsText,
  parkDate,
  type FinanceDemand,
  type FinanceDemandQuery,
  type FinanceDemandState,
} from '@biopark/domain/internal';
import { optionsOf } from '../../../foundation/inputs/Select.tsx';
import { Inline } from '../../../foundation/primitives/layout.ts';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import type { Tone } from '../../../foundation/theme/mixins.ts';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column } from '../../../patterns/list/listTypes.ts';

const tones: Record<FinanceDemandState, Tone> = {
  waiting: 'warning',
  referred: 'info',
  funded: 'success',
  closed: 'danger',
  withdrawn: 'neutral',
};

export const FinanceStateTag = ({ state }: { state: FinanceDemandState }) => (
  <Tag tone={tones[state]}>{financeDemandStateLabels[state]}</Tag>
);

export const financeDemandFilters: FilterField<FinanceDemandQuery>[] = [
  {
    kind: 'select',
    name: 'state',
    label: '状态',
    options: FINANCE_DEMAND_STATES.map((value) => ({
      value,
      label: financeDemandStateLabels[value],
    })),
  },
  { kind: 'select', name: 'purpose', label: '资金用途', options: optionsOf(FINANCE_PURPOSES) },
];

/** What was asked for, and what came of it. */
export const financeDemandColumns: Column<FinanceDemand>[] = [
  { id: 'amount', header: '金额（万元）', kind: 'number', cell: (row) => groupDigits(row.amount) },
  { id: 'term', sortBy: 'termMonths', header: '期限', cell: (row) => monthsText(row.termMonths) },
  { id: 'purpose', header: '资金用途', cell: (row) => row.purpose },
  { id: 'createTime', header: '提交日期', cell: (row) => parkDate(row.createTime) },
  { id: 'bankName', header: '对接银行', cell: (row) => row.bankName },
  {
    id: 'state',
    header: '状态',
    cell: (row) => (
      <Inline>
        <FinanceStateTag state={row.state} />
        {row.notice && <Tag tone="warning">{row.notice}</Tag>}
      </Inline>
    ),
  },
];
