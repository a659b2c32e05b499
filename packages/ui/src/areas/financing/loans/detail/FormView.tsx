import {
  loanPages,
  loanRowsOf,
  loanUnitOf,
  loanValueText,
  type LoanDetail,
  type LoanField,
  type LoanGroupField,
  type LoanValueField,
  type StoredFile,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { styled } from 'styled-components';
import { Button } from '../../../../foundation/primitives/Button.tsx';
import { Descriptions } from '../../../../foundation/primitives/Descriptions.tsx';
import { Inline, Muted, Stack } from '../../../../foundation/primitives/layout.ts';
import { Section } from '../../../../foundation/primitives/Section.tsx';
import { token } from '../../../../foundation/theme/tokens.ts';
import { UploadSlot } from '../../../../patterns/files/UploadSlot.tsx';
import type { Column } from '../../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../../patterns/list/PlainTable.tsx';
import { PageSteps } from '../wizard/PageSteps.tsx';

const Pager = styled(Inline)`
  justify-content: flex-end;
`;

const headerOf = (field: LoanValueField) => {
  const unit = loanUnitOf(field);
  return unit ? `${field.label}（${unit}）` : field.label;
};

function itemOf(field: LoanValueField, value: unknown) {
  const label = headerOf(field);
  if (field.kind !== 'files') return { label, value: loanValueText(field, value) };
  const files = value as StoredFile[];
  return { label, wide: files.length > 0, value: files.length > 0 && <UploadSlot value={files} /> };
}

function GroupView({ group, loan }: { group: LoanGroupField; loan: LoanDetail }) {
  const rows = loanRowsOf(loan, group).map((cells, place) => ({ id: String(place), cells }));
  if (rows.length === 0) return <Muted>无</Muted>;
  if (group.columns.length > 4)
    return (
      <Stack>
        {rows.map(({ id, cells }) => (
          <Member key={id}>
            <Descriptions
              items={group.columns.map((column) => itemOf(column, cells[column.name]))}
            />
          </Member>
        ))}
      </Stack>
    );
  const columns = group.columns.map((column): Column<(typeof rows)[number]> => ({
    id: column.name,
    header: headerOf(column),
    kind: column.kind === 'text' ? 'prose' : 'text',
    cell: ({ cells }) => loanValueText(column, cells[column.name]),
  }));
  return <PlainTable label={group.label} columns={columns} rows={rows} />;
}

const Member = styled.div`
  & + & {
    padding-top: 16px;
    border-top: 1px dashed ${token.border};
  }
`;

/** All yearly figures in one table, a row for each and a column for each year. */
function SeriesView({ series, loan }: { series: LoanGroupField[]; loan: LoanDetail }) {
  const years = new Set(
    series.flatMap((group) => loanRowsOf(loan, group).map(({ yearNum }) => String(yearNum))),
  );
  const rows = series.map((group) => ({ id: group.name, group }));
  const columns = [...years].sort().map((year): Column<(typeof rows)[number]> => ({
    id: year,
    header: `${year}年`,
    kind: 'number',
    cell({ group }) {
      const row = loanRowsOf(loan, group).find(({ yearNum }) => yearNum === year);
      const [, figure] = group.columns;
      return row && figure && loanValueText(figure, row[figure.name]);
    },
  }));
  return (
    <PlainTable
      label="年度数据"
      columns={[
        { id: 'name', header: '指标（万元）', cell: ({ group }) => group.label },
        ...columns,
      ]}
      rows={rows}
    />
  );
}

function PageView({ fields, loan }: { fields: readonly LoanField[]; loan: LoanDetail }) {
  const values = fields.filter((field) => field.kind !== 'group');
  const groups = fields.filter((field) => field.kind === 'group');
  const series = groups.filter(({ years }) => years);
  const items = values.map((field) =>
    field.kind === 'products'
      ? {
          label: field.label,
          value: loan.productList.map(({ productName }) => productName).join('、'),
        }
      : itemOf(field, loan[field.name]),
  );
  return (
    <>
      {items.length > 0 && (
        <Descriptions
          items={[...items].sort((a, b) => Number('wide' in a) - Number('wide' in b))}
        />
      )}
      {series.length > 0 && <SeriesView series={series} loan={loan} />}
      {groups
        .filter(({ years }) => !years)
        .map((group) => (
          <Section key={group.name} title={group.label}>
            <GroupView group={group} loan={loan} />
          </Section>
        ))}
    </>
  );
}

/** The six pages, read-only, from the definitions that the wizard follows. */
export function FormView({ loan }: { loan: LoanDetail }) {
  const [page, setPage] = useState(0);
  return (
    <Stack>
      <PageSteps page={page} onPageChange={setPage} />
      <PageView key={page} fields={loanPages[page]?.fields ?? []} loan={loan} />
      <Pager>
        <Button disabled={page === 0} onClick={() => setPage(page - 1)}>
          上一步
        </Button>
        <Button disabled={page === loanPages.length - 1} onClick={() => setPage(page + 1)}>
          下一步
        </Button>
      </Pager>
    </Stack>
  );
}
