import type { ScoringRound } from '@biopark/domain/internal';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Muted, Spread, Stack } from '../../../foundation/primitives/layout.ts';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';
import { resultInWords } from './gradingColumns.tsx';
import { bandsInWords } from './RubricTable.tsx';

/** Each expert's marks, criterion by criterion, over their comments. */
export function MarksTable({
  label,
  rubric,
  seats,
}: Pick<ScoringRound, 'rubric' | 'seats'> & { label: string }) {
  const rows = [
    ...rubric.criteria.map(({ name, weight }, index) => ({
      id: String(index),
      name,
      weight,
      values: seats.map(({ sheet }) => sheet?.marks[index]),
    })),
    {
      id: 'total',
      name: <b>加权总分</b>,
      weight: 100,
      values: seats.map(({ expertId, sheet }) =>
        sheet ? <b key={expertId}>{sheet.total}</b> : '待评分',
      ),
    },
  ];
  const comments = seats.flatMap(({ expertName, sheet }) =>
    sheet?.comment ? { label: `${expertName}的意见`, value: sheet.comment, wide: true } : [],
  );
  return (
    <Stack>
      <PlainTable
        label={label}
        rows={rows}
        columns={[
          { id: 'name', header: '评分指标', cell: (row) => row.name },
          { id: 'weight', header: '权重', kind: 'number', cell: (row) => `${row.weight}%` },
          ...seats.map(({ expertId, expertName }, place) => ({
            id: expertId,
            header: expertName,
            kind: 'number' as const,
            cell: (row: (typeof rows)[number]) => row.values[place],
          })),
        ]}
      />
      {comments.length > 0 && <Descriptions items={comments} />}
    </Stack>
  );
}

/** One round's marks, and what they come to. */
export const RoundScores = ({
  round: { round, rubric, seats, result },
}: {
  round: ScoringRound;
}) => (
  <Stack>
    <Spread>
      <b>{result ? `平均 ${resultInWords(result)}` : '尚有专家未评分'}</b>
      <Muted>
        规则第{rubric.version}版：{bandsInWords(rubric)}
      </Muted>
    </Spread>
    <MarksTable label={`第${round}轮评分`} rubric={rubric} seats={seats} />
  </Stack>
);
