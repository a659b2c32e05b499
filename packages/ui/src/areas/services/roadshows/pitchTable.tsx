import {
  groupDigits,
  PITCH_STATES,
  pitchStateLabels,
  type Pitch,
  type PitchQuery,
  type PitchState,
} from '@biopark/domain/internal';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import type { Tone } from '../../../foundation/theme/mixins.ts';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column } from '../../../patterns/list/listTypes.ts';

const tones: Record<PitchState, Tone> = {
  waiting: 'info',
  approved: 'success',
  rejected: 'danger',
  withdrawn: 'neutral',
  lapsed: 'neutral',
};

export const PitchStateTag = ({ state }: { state: PitchState }) => (
  <Tag tone={tones[state]}>{pitchStateLabels[state]}</Tag>
);

export const pitchFilters: FilterField<PitchQuery>[] = [
  { kind: 'text', name: 'keyword', label: '关键词' },
  {
    kind: 'select',
    name: 'state',
    label: '状态',
    options: PITCH_STATES.map((value) => ({ value, label: pitchStateLabels[value] })),
  },
];

/** `second` follows the project's name: its company for staff, its date for the company. */
export const pitchColumns = (second: Column<Pitch>): Column<Pitch>[] => [
  { id: 'projectName', header: '项目名称', kind: 'prose', cell: (row) => row.projectName },
  second,
  {
    id: 'roadshow',
    sortBy: 'roadshowTitle',
    header: '路演场次',
    kind: 'prose',
    cell: (row) => row.roadshowTitle,
  },
  {
    id: 'amount',
    header: '拟融资（万元）',
    kind: 'number',
    cell: (row) => groupDigits(row.amount),
  },
  { id: 'state', header: '状态', cell: (row) => <PitchStateTag state={row.state} /> },
];
