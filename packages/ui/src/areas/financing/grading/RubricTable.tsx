import type { Rubric, RubricBands, RubricCriterion } from '@biopark/domain/internal';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';

export const bandsInWords = ({ gradeA, gradeB, passMark }: RubricBands): string =>
  `A级 ${gradeA} 分起，B级 ${gradeB} 分起，${passMark} 分合格`;

const columns: Column<RubricCriterion & { id: string }>[] = [
  { id: 'name', header: '评分指标', cell: (row) => row.name },
  { id: 'weight', header: '权重', kind: 'number', cell: (row) => `${row.weight}%` },
  { id: 'guide', header: '评分要点', kind: 'prose', cell: (row) => row.guide },
];

export const RubricTable = ({ rubric, label }: { rubric: Rubric; label: string }) => (
  <PlainTable
    label={label}
    columns={columns}
    rows={rubric.criteria.map((criterion) => ({ ...criterion, id: criterion.name }))}
  />
);
