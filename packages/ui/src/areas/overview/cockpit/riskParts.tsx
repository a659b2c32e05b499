import {
  riskKindLabels,
  riskLevelLabels,
  type RiskKind,
  type RiskLevel,
} from '@biopark/domain/internal';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';

const optionsFrom = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

export const kindOptions = optionsFrom(riskKindLabels);
export const levelOptions = optionsFrom(riskLevelLabels);

/** What rules and alerts both begin with. */
export const riskColumns: Column<{ kind: RiskKind; level: RiskLevel }>[] = [
  {
    id: 'level',
    header: '级别',
    cell: ({ level }) => (
      <Tag tone={level === 'severe' ? 'danger' : 'warning'}>{riskLevelLabels[level]}</Tag>
    ),
  },
  { id: 'kind', header: '类型', cell: ({ kind }) => riskKindLabels[kind] },
];
