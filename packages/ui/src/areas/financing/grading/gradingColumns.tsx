import {
  formatInstant,
  gradingLineLabels,
  gradingStateLabels,
  groupDigits,
  INDUSTRIAL_LINES,
  scoreGradeLabels,
  type GradedApplication,
  type GradingLine,
  type GradingProgramme,
  type GradingQuery,
  type GradingState,
  type ScoreGrade,
} from '@biopark/domain/internal';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { TwoLines } from '../../../foundation/primitives/TwoLines.tsx';
import type { Tone } from '../../../foundation/theme/mixins.ts';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column } from '../../../patterns/list/listTypes.ts';

const tones: Record<GradingState, Tone> = {
  submitted: 'warning',
  returned: 'warning',
  checked: 'warning',
  scoring: 'info',
  scored: 'warning',
  graded: 'success',
  admitted: 'success',
  refused: 'danger',
  rejected: 'danger',
  withdrawn: 'neutral',
};

export const GradingStateTag = ({ state }: { state: GradingState }) => (
  <Tag tone={tones[state]}>{gradingStateLabels[state] ?? '未知'}</Tag>
);

export const resultInWords = ({
  score,
  grade,
}: {
  score: string | null;
  grade: ScoreGrade | null;
}) => grade && `${score} 分，${scoreGradeLabels[grade]}`;

export const lineOptions = (lines: readonly GradingLine[]) =>
  lines.map((value) => ({ value, label: gradingLineLabels[value] }));

type Row = GradedApplication;

const ofProgramme: Record<GradingProgramme, Column<Row>[]> = {
  industrial: [
    { id: 'line', header: '申报类别', cell: (row) => gradingLineLabels[row.line] },
    {
      id: 'amount',
      header: '金额（万元）',
      kind: 'number',
      cell: ({ amount }) => amount && groupDigits(amount),
    },
  ],
  incubation: [
    { id: 'teamSize', header: '团队（人）', kind: 'number', cell: (row) => row.teamSize },
    { id: 'space', header: '所需面积（㎡）', kind: 'number', cell: (row) => row.space },
  ],
};

export const gradingColumns = (programme: GradingProgramme): Column<Row>[] => [
  {
    id: 'project',
    sortBy: 'projectName',
    header: '项目与申请方',
    kind: 'prose',
    cell: (row) => <TwoLines first={row.projectName} second={row.applicantName} />,
  },
  ...ofProgramme[programme],
  { id: 'createTime', header: '提交时间', cell: (row) => formatInstant(row.createTime) },
  {
    id: 'state',
    header: '状态',
    cell: ({ state, progress }) => (
      <TwoLines
        first={<GradingStateTag state={state} />}
        second={state === 'scoring' && progress && `已评 ${progress.scored}/${progress.experts}`}
      />
    ),
  },
  {
    id: 'result',
    sortBy: 'score',
    header: '得分',
    cell: ({ score, grade }) =>
      grade && <TwoLines first={score} second={scoreGradeLabels[grade]} />,
  },
];

const foreignStates: Record<GradingProgramme, string[]> = {
  industrial: ['admitted', 'refused'],
  incubation: ['graded'],
};

export function gradingFilters(
  programme: GradingProgramme,
  { withLine, forStaff }: { withLine: boolean; forStaff: boolean },
): FilterField<GradingQuery>[] {
  const states = Object.entries({ ...(forStaff && { todo: '待园区处理' }), ...gradingStateLabels })
    .filter(([state]) => !foreignStates[programme].includes(state))
    .map(([value, label]) => ({ value, label }));
  return [
    { kind: 'text', name: 'keyword', label: '关键词' },
    ...(withLine
      ? [
          {
            kind: 'select',
            name: 'line',
            label: '申报类别',
            options: lineOptions(INDUSTRIAL_LINES),
          } as const,
        ]
      : []),
    { kind: 'select', name: 'state', label: '状态', options: states },
  ];
}
