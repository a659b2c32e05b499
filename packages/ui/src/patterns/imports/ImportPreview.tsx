import {
  groupDigits,
  importOutcomeLabels,
  type ImportProblem,
  type ImportReport,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { styled } from 'styled-components';
import { Checkbox } from '../../foundation/inputs/Checkbox.tsx';
import { Alert } from '../../foundation/primitives/Alert.tsx';
import { Figures, type FiguresProps } from '../../foundation/primitives/Figures.tsx';
import { Muted, Spread } from '../../foundation/primitives/layout.ts';
import { plainList } from '../../foundation/theme/mixins.ts';
import { useWording, type Say } from '../../foundation/theme/wording.tsx';
import { PreviewTable } from './PreviewTable.tsx';

const LISTED_PROBLEMS = 200;

const Problems = styled.ul`
  ${plainList}
  max-height: 112px;
  overflow: auto;
`;

function inWords({ sheet, row, column, message }: ImportProblem, say: Say) {
  const place = [
    sheet && say('工作表“{sheet}”', { sheet }),
    row && say('第 {row} 行', { row }),
    column && say('「{column}」', { column: say(column) }),
  ]
    .filter(Boolean)
    .join('');
  return place ? say('{label}：{value}', { label: place, value: say(message) }) : say(message);
}

function ProblemList({ label, problems }: { label: string; problems: ImportProblem[] }) {
  const say = useWording();
  return (
    <Problems aria-label={say(label)} tabIndex={0}>
      {problems.slice(0, LISTED_PROBLEMS).map((problem, index) => (
        <li key={index}>{inWords(problem, say)}</li>
      ))}
      {problems.length > LISTED_PROBLEMS && (
        <li>{say('只列出前 {count} 条', { count: LISTED_PROBLEMS })}</li>
      )}
    </Problems>
  );
}

function figuresOf(report: ImportReport): FiguresProps['items'] {
  const { rowCount, faultyCount, columns } = report.preview;
  const outcomes = (['created', 'unchanged', 'changed', 'kept'] as const).filter(
    (outcome) => outcome === 'created' || report[outcome] > 0,
  );
  const counts: FiguresProps['items'] = (report.errors.length > 0 ? [] : outcomes).map(
    (outcome) => ({
      label: importOutcomeLabels[outcome],
      value: report[outcome],
      unit: '条',
    }),
  );
  for (const { label, count } of report.tallies ?? [])
    counts.push({ label, value: count, unit: '条' });
  if (report.passedOver) counts.push({ label: '另有略过', value: report.passedOver, unit: '行' });
  if (report.similar)
    counts.push({ label: '新增中疑似重复', value: report.similar, unit: '条', tone: 'warning' });
  if (faultyCount > 0)
    counts.push({
      label: importOutcomeLabels.faulty,
      value: faultyCount,
      unit: '行',
      tone: 'danger',
    });
  const total = {
    label: faultyCount > 0 ? '无误行合计' : '金额合计',
    value: groupDigits(report.total),
    unit: '元',
  };
  return [
    { label: '共读到', value: rowCount, unit: '行' },
    ...counts,
    ...(columns.some(({ unit }) => unit === '元') ? [total] : []),
  ];
}

/** What an import would do: counts, total, problems, and the rows. */
export function ImportPreview({ report }: { report: ImportReport }) {
  const say = useWording();
  const { errors, warnings, preview } = report;
  const [faultyOnly, setFaultyOnly] = useState(false);
  const lines = faultyOnly
    ? preview.lines.filter(({ outcome }) => outcome === 'faulty')
    : preview.lines;
  const wanted = faultyOnly ? preview.faultyCount : preview.rowCount;
  return (
    <>
      {errors.length > 0 && (
        <Alert tone="danger">
          <strong>{say('表格有误，不会导入任何数据。请修改后重新选择文件。')}</strong>
          <ProblemList label="错误" problems={errors} />
        </Alert>
      )}
      {warnings.length > 0 && (
        <Alert tone="warning">
          <ProblemList label="提示" problems={warnings} />
        </Alert>
      )}
      {preview.rowCount > 0 && (
        <>
          <Spread>
            <Figures label="导入汇总" items={figuresOf(report)} />
            {preview.faultyCount > 0 && (
              <Checkbox value={faultyOnly} onValueChange={setFaultyOnly}>
                只看有误的行
              </Checkbox>
            )}
          </Spread>
          <PreviewTable report={report} lines={lines} />
          {lines.length < wanted && (
            <Muted>
              {say('表中列出 {count} 行；上方的数量与合计包含全部 {total} 行。', {
                count: lines.length,
                total: preview.rowCount,
              })}
            </Muted>
          )}
        </>
      )}
    </>
  );
}
