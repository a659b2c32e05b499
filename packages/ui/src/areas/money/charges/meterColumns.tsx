import {
  billFamilies,
  groupDigits,
  METERED_FAMILIES,
  meterKinds,
  readingStateLabels,
  type MeterMonth,
  type MeterQuery,
  type ReadingInput,
  type ReadingState,
} from '@biopark/domain/internal';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { TwoLines } from '../../../foundation/primitives/TwoLines.tsx';
import type { Tone } from '../../../foundation/theme/mixins.ts';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { ReadingCell } from './ReadingCell.tsx';

export const meterLabel = ({ room, family, meterNo }: MeterMonth): string =>
  [room, meterKinds[family], meterNo].filter(Boolean).join(' ');

export const meterKindOptions = METERED_FAMILIES.map((value) => ({
  value,
  label: meterKinds[value],
}));

const tones: Record<ReadingState, Tone> = {
  unread: 'warning',
  blocked: 'danger',
  ready: 'info',
  billed: 'success',
  withdrawn: 'warning',
  free: 'neutral',
  carried: 'neutral',
  retired: 'neutral',
};

const figure = (decimal: string | null) => decimal && groupDigits(decimal);

export const meterColumns = (
  onRead: (reading: ReadingInput) => Promise<unknown>,
): Column<MeterMonth>[] => [
  { id: 'room', header: '房间号', cell: (row) => row.room },
  {
    id: 'family',
    header: '类型',
    cell: (row) => <TwoLines first={meterKinds[row.family]} second={row.meterNo} />,
  },
  {
    id: 'companyName',
    header: '缴费企业',
    kind: 'prose',
    cell: (row) => (row.paidBy === 'park' ? '园区承担' : row.companyName),
  },
  {
    id: 'previousReading',
    header: '上期读数',
    kind: 'number',
    cell: (row) => figure(row.previousReading),
  },
  {
    id: 'currentReading',
    header: '本期读数',
    kind: 'number',
    cell(row) {
      if (row.state === 'unread')
        return <ReadingCell key={row.month} meter={row} label={meterLabel(row)} onRead={onRead} />;
      const reading = figure(row.currentReading);
      return row.oldReading ? <TwoLines first={reading} second="本期换表" /> : reading;
    },
  },
  { id: 'multiplier', header: '倍率', kind: 'number', cell: (row) => row.multiplier },
  {
    id: 'usage',
    header: '用量',
    kind: 'number',
    cell: (row) => row.usage && `${groupDigits(row.usage)} ${billFamilies[row.family].usageUnit}`,
  },
  {
    id: 'cost',
    header: '费用（元）',
    kind: 'number',
    cell: (row) =>
      row.cost && (
        <TwoLines first={figure(row.cost)} second={row.unitPrice && `单价 ${row.unitPrice}`} />
      ),
  },
  {
    id: 'state',
    header: '状态',
    kind: 'prose',
    cell: (row) => (
      <TwoLines
        first={<Tag tone={tones[row.state]}>{readingStateLabels[row.state]}</Tag>}
        second={row.problem}
      />
    ),
  },
];

export const meterFilters: FilterField<MeterQuery>[] = [
  { name: 'month', label: '月份', kind: 'month' },
  { name: 'keyword', label: '房间或企业', kind: 'text' },
  { name: 'family', label: '类型', kind: 'select', options: meterKindOptions },
  {
    name: 'state',
    label: '状态',
    kind: 'select',
    options: Object.entries(readingStateLabels).map(([value, label]) => ({ value, label })),
  },
];
