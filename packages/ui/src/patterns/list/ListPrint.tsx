import type { Page } from '@biopark/domain/internal';
import { useEffect, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { PrintSheet } from '../../foundation/overlays/PrintSheet.tsx';
import { useStable } from '../../foundation/state/useStable.ts';
import { useWording, type Say } from '../../foundation/theme/wording.tsx';
import { draftOf, type FilterField } from './filterFields.ts';
import { GatherDialog } from './GatherDialog.tsx';
import type { Column, Identified, ListQuery } from './listTypes.ts';
import { Table } from './Table.tsx';
import { TableFrame } from './TableFrame.ts';
import type { ListController } from './useListController.ts';
export interface ListPrintProps<Row extends Identified, Query extends ListQuery> {
  list: ListController<Page<Row>, Query>;
  title: string;
  columns: readonly Column<Row>[];
  filters: readonly FilterField<Query>[] | undefined;
  totals: ReactNode;
  onClose(): void;
}

const MOST_PRINTED = 5000;

const Frame = styled(TableFrame)`
  --row-padding: 3px;
  --cell-padding: 4px;
  margin-top: 8px;
  font-size: 11px;

  && :is(th, td) {
    padding-inline: 4px;
    font-size: inherit;
  }

  && td:not([data-kind='prose']) {
    white-space: nowrap;
  }

  && td[data-kind='prose'] {
    min-width: 6em;
  }
`;

function inWords<Query>(fields: readonly FilterField<Query>[], query: Query, say: Say): string[] {
  const draft = draftOf(fields, query);
  return fields.flatMap((field) => {
    const value = draft[field.name];
    const text =
      field.kind === 'select'
        ? say(field.options.find((option) => option.value === value)?.label)
        : field.kind === 'monthRange'
          ? (value || draft[field.endName]) &&
            `${value || say('不限')} ${say('至')} ${draft[field.endName] || say('不限')}`
          : value;
    return text ? say('{label}：{value}', { label: say(field.label), value: text }) : [];
  });
}

/** Fetches every row of a list and prints them, with its filters and totals. */
export function ListPrint({
  list,
  title,
  columns,
  filters = [],
  totals,
  onClose,
}: ListPrintProps<Identified, ListQuery>) {
  const say = useWording();
  const [rows, setRows] = useState<Identified[]>();
  const close = useStable(onClose);
  useEffect(() => {
    if (!rows) return undefined;
    addEventListener('afterprint', close);
    // A task later, once the progress dialog has given the page back.
    const timer = setTimeout(print);
    return () => {
      clearTimeout(timer);
      removeEventListener('afterprint', close);
    };
  }, [rows, close]);
  if (!rows)
    return (
      <GatherDialog
        list={list}
        verb="打印"
        most={MOST_PRINTED}
        onRows={setRows}
        onClose={onClose}
      />
    );

  const count = say(rows.length < (list.page?.total ?? 0) ? '本页 {total} 条' : '共 {total} 条', {
    total: rows.length,
  });
  return (
    <PrintSheet
      title={title}
      remark={`${[...inWords(filters, list.query, say), count].join(say('；'))}${say('。')}`}
      landscape={columns.length > 5}
    >
      {totals}
      <Frame>
        <Table
          columns={columns}
          rows={rows}
          before={<th data-kind="index">{say('序号')}</th>}
          extrasOf={(_, index) => ({ number: index + 1 })}
        />
      </Frame>
    </PrintSheet>
  );
}
