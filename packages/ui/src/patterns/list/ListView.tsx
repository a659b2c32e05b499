import type { Page } from '@biopark/domain/internal';
import { RotateCw, Settings2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePopup } from '../../foundation/overlays/usePopup.ts';
import { Button } from '../../foundation/primitives/Button.tsx';
import { Inline } from '../../foundation/primitives/layout.ts';
import { onDemand } from '../../foundation/state/onDemand.tsx';
import { DataTable } from './DataTable.tsx';
import { FilterBar } from './FilterBar.tsx';
import type { FilterField } from './filterFields.ts';
import { ListCard, ListFrame, ListPlaceholder, ListStrip } from './listParts.tsx';
import type { Column, Identified, ListQuery, RowActions, Selectable } from './listTypes.ts';
import { Pager } from './Pager.tsx';
import type { ListController } from './useListController.ts';

const LayoutPanel = onDemand(async () => (await import('./LayoutPanel.tsx')).LayoutPanel);

export interface ListViewProps<Row, Query extends ListQuery> {
  /** From `useListController`. */
  list: ListController<Page<Row>, Query>;
  /** Names the table for screen readers. */
  label: string;
  /** Keep the array's identity, or every row renders anew. */
  columns: readonly Column<Row>[];
  /** @default no filter card */
  filters?: readonly FilterField<Query>[];
  /** At the left of the toolbar: such as totals. @default the label */
  heading?: ReactNode;
  /** At the right of the toolbar. @default none */
  toolbar?: ReactNode;
  /** The links of the 操作 column. @default no such column */
  rowActions?: RowActions<Row>;
  /** Other content for that column, after the links. Keep its identity. @default none */
  actions?(row: Row): ReactNode;
  /** Keep its identity. @default rows cannot be ticked */
  selectable?: Selectable<Row>;
}

const NO_ROWS: never[] = [];

/** The one view of every list: a filter card over a table card. */
export function ListView<Row extends Identified, Query extends ListQuery>({
  list,
  label,
  columns,
  filters,
  heading,
  toolbar,
  rowActions,
  actions,
  selectable,
}: ListViewProps<Row, Query>) {
  const { page, pageNum, pageSize, selection, layout } = list;
  const settings = usePopup('dialog');
  const filtered = filters?.some(({ name }) => name in list.filters);

  return (
    <ListFrame>
      {filters && <FilterBar fields={filters} query={list.query} onFilter={list.filter} />}
      <ListCard aria-busy={list.loading}>
        <ListStrip>
          {heading ?? <h2>{label}</h2>}
          <Inline>
            {toolbar}
            {list.reload && (
              <Button
                variant="quiet"
                aria-label="刷新"
                icon={<RotateCw />}
                busy={list.loading}
                onClick={() => list.reload?.()}
              />
            )}
            <Button
              variant="quiet"
              aria-label="表格设置"
              icon={<Settings2 />}
              {...settings.trigger}
            />
            {settings.popup && (
              <LayoutPanel
                {...settings.popup}
                columns={columns}
                layout={layout}
                onLayoutChange={list.setLayout}
              />
            )}
          </Inline>
        </ListStrip>
        <DataTable
          label={label}
          columns={columns}
          rows={page?.rows ?? NO_ROWS}
          firstNumber={(pageNum - 1) * pageSize + 1}
          layout={layout}
          rowActions={rowActions}
          actions={actions}
          selectable={selectable}
          selection={selection}
          onSelectionChange={list.setSelection}
        >
          <ListPlaceholder list={list} filtered={filtered} />
        </DataTable>
        {page && (
          <ListStrip>
            {selection.length > 0 && (
              <Inline role="status">
                <span>已选择 {selection.length} 项</span>
                <Button variant="link" onClick={() => list.setSelection([])}>
                  清空
                </Button>
              </Inline>
            )}
            <Pager label={label} total={page.total} list={list} />
          </ListStrip>
        )}
      </ListCard>
    </ListFrame>
  );
}
