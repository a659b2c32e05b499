import {
  groupDigits,
  importOutcomeLabels,
  type ImportLine,
  type ImportOutcome,
  type ImportReport,
} from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Excerpt, Muted } from '../../foundation/primitives/layout.ts';
import { orDash } from '../../foundation/primitives/orDash.tsx';
import { Tag } from '../../foundation/primitives/Tag.tsx';
import type { Tone } from '../../foundation/theme/mixins.ts';
import { token } from '../../foundation/theme/tokens.ts';
import { useWording } from '../../foundation/theme/wording.tsx';
import type { Identified } from '../list/listTypes.ts';
import { Table } from '../list/Table.tsx';
import type { TableColumn } from '../list/tableColumns.ts';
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

const standing: TableColumn<ImportLine>[] = [
  {
    id: '#',
    header: '行号',
    cell: (line) => <Muted>{placeOf(line)}</Muted>,
    headProps: { style: { width: '1%' } },
  },
  {
    id: '=',
    header: '结果',
    cell: ({ similar, outcome }) =>
      similar ? (
        <Tag tone="warning">疑似重复</Tag>
      ) : (
        <Tag tone={outcomeTones[outcome]}>{importOutcomeLabels[outcome]}</Tag>
      ),
  },
];

export function PreviewTable({ report, lines }: { report: ImportReport; lines: ImportLine[] }) {
  const say = useWording();
  const { columns } = report.preview;
  // The faults of rows that are being skipped come as warnings.
  const problems = [...report.errors, ...report.warnings];
  const faulty = new Set(problems.map((problem) => `${placeOf(problem)}:${problem.column}`));
  const isFaulty = (line: ImportLine, label: string) =>
    line.outcome === 'faulty' && faulty.has(`${placeOf(line)}:${label}`);
  const read = columns.map(
    ({ key, label, unit, numeric, prose }, index): TableColumn<ImportLine> => ({
      id: key,
      header: unit ? `${say(label)}（${say(unit)}）` : label,
      kind: numeric ? 'number' : prose || index === 0 ? 'prose' : undefined,
      cellProps: (line) => ({ 'data-faulty': isFaulty(line, label) || undefined }),
      cell(line) {
        const [text = '', stored] = [line.cells[key], line.stored?.[key]];
        if (prose && text) return <Excerpt title={text}>{text}</Excerpt>;
        return (
          <>
            {orDash(numeric && !isFaulty(line, label) ? groupDigits(text) : text)}
            {stored !== undefined && (
              <small>{say('原为 {value}', { value: stored || say('空') })}</small>
            )}
          </>
        );
      },
    }),
  );
  return (
    <Frame role="group" aria-label={say('导入预览')} tabIndex={0} data-density="compact">
      <Table<ImportLine & Identified>
        aria-label={say('导入预览')}
        columns={[...standing, ...read]}
        rows={lines.map((line) => ({ ...line, id: placeOf(line) }))}
      />
    </Frame>
  );
}
