import {
  groupDigits,
  importOutcomeLabels,
  type ImportLine,
  type ImportOutcome,
  type ImportReport,
} from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { orDash } from '../../foundation/primitives/orDash.tsx';
import { Tag } from '../../foundation/primitives/Tag.tsx';
import type { Tone } from '../../foundation/theme/mixins.ts';
import { token } from '../../foundation/theme/tokens.ts';
import { TableFrame } from '../list/TableFrame.ts';

const outcomeTones: Record<ImportOutcome, Tone> = {
  created: 'success',
  unchanged: 'neutral',
  changed: 'warning',
  kept: 'info',
  faulty: 'danger',
};

const Frame = styled(TableFrame)`
  max-height: 44vh;
  td[data-faulty] {
    background: ${token.dangerSoft};
    color: ${token.danger};
  }
  small {
    display: block;
    color: ${token.textMuted};
    font-size: 12px;
  }
`;

const placeOf = ({ sheet, row }: { sheet?: string; row: number | null }) =>
  sheet ? `${sheet} · ${row}` : String(row);

export function PreviewTable({ report, lines }: { report: ImportReport; lines: ImportLine[] }) {
  const { columns } = report.preview;
  // The faults of rows that are being skipped come as warnings.
  const problems = [...report.errors, ...report.warnings];
  const faulty = new Set(problems.map((problem) => `${placeOf(problem)}:${problem.column}`));
  const kindAt = (index: number) =>
    columns[index]?.numeric ? 'number' : index === 0 ? 'prose' : undefined;
  return (
    <Frame role="group" aria-label="导入预览" tabIndex={0} data-density="compact">
      <table aria-label="导入预览">
        <thead>
          <tr>
            <th data-kind="index">行号</th>
            <th>结果</th>
            {columns.map(({ key, label, unit }, index) => (
              <th key={key} data-kind={kindAt(index)}>
                {unit ? `${label}（${unit}）` : label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <tr key={placeOf(line)}>
              <td data-kind="index">{placeOf(line)}</td>
              <td>
                {line.similar ? (
                  <Tag tone="warning">疑似重复</Tag>
                ) : (
                  <Tag tone={outcomeTones[line.outcome]}>{importOutcomeLabels[line.outcome]}</Tag>
                )}
              </td>
              {columns.map(({ key, label, numeric }, index) => {
                const isFaulty =
                  line.outcome === 'faulty' && faulty.has(`${placeOf(line)}:${label}`);
                const [text = '', stored] = [line.cells[key], line.stored?.[key]];
                return (
                  <td key={key} data-kind={kindAt(index)} data-faulty={isFaulty || undefined}>
                    {orDash(numeric && !isFaulty ? groupDigits(text) : text)}
                    {stored !== undefined && <small>原为 {stored || '空'}</small>}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </Frame>
  );
}
