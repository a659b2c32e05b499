import type { Page } from '@biopark/domain/internal';
import {
  forwardRef,
  Fragment,
  useContext,
  type ForwardedRef,
  type ReactElement,
  type ReactNode,
  type RefAttributes,
} from 'react';
import { rootOf, type RootProps } from '../../foundation/host/rootProps.ts';
import type { MenuAction } from '../../foundation/overlays/Menu.tsx';
import { ForScreenReaders, Inline } from '../../foundation/primitives/layout.ts';
import { ScreenTitle } from '../../foundation/primitives/screenTitle.ts';
import { useWording } from '../../foundation/theme/wording.tsx';
import { useAdapted, type ListAdaptations } from './adaptations.ts';
import { DataTable } from './DataTable.tsx';
import { FilterBar } from './FilterBar.tsx';
import type { FilterField } from './filterFields.ts';
import { ListCard, ListFrame, ListPlaceholder, ListStrip } from './listParts.tsx';
import { ListTools, type ListToolsProps } from './ListTools.tsx';
import type { Column, Identified, ListQuery, RowActions, Selectable } from './listTypes.ts';
import { Pager } from './Pager.tsx';
import { SelectionBar } from './SelectionBar.tsx';
import type { ListController } from './useListController.ts';
import { useListTable } from './useListTable.ts';

export interface ListViewProps<Row, Query extends ListQuery> extends RootProps {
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
  /** Rare actions, which stand under 更多. @default none */
  more?: MenuAction[];
  /** The links of the 操作 column. @default no such column */
  rowActions?: RowActions<Row>;
  /** Other content for that column, after the links. Keep its identity. @default none */
  actions?(row: Row): ReactNode;
  /** Keep its identity. @default rows cannot be ticked */
  selectable?: Selectable<Row>;
  /** For a widget built on this view: its host's `columns`, `filters` and `rowActions`. @default none */
  adapt?: ListAdaptations<Row>;
}

function View<Row extends Identified, Query extends ListQuery>(
  props: ListViewProps<Row, Query>,
  ref: ForwardedRef<HTMLDivElement>,
) {
  const { list, heading, toolbar, more = [], actions, selectable } = props;
  const { columns, filters, rowActions } = useAdapted(props, props.adapt);
  const label = useWording()(props.label);
  const { page, pageNum, pageSize } = list;
  const held = useListTable(list, columns, selectable);
  // The shell names the page already.
  const Name = useContext(ScreenTitle) && filters ? ForScreenReaders : Fragment;
  const tools = {
    ...held,
    list,
    label,
    columns,
    filters,
    more,
    totals: heading,
  } as unknown as ListToolsProps;
  const filtered = filters?.some(({ name }) => name in list.filters);

  return (
    <ListFrame {...rootOf(props)} ref={ref}>
      {filters && <FilterBar fields={filters} query={list.query} onFilter={list.filter} />}
      <ListCard aria-busy={list.loading}>
        <ListStrip>
          {heading ?? (
            <h2>
              <Name>{label}</Name>
            </h2>
          )}
          <Inline>
            {toolbar}
            <ListTools {...tools} />
          </Inline>
        </ListStrip>
        <DataTable
          {...held}
          label={label}
          firstNumber={(pageNum - 1) * pageSize + 1}
          density={list.layout.density}
          rowActions={rowActions}
          actions={actions}
          selectable={selectable}
        >
          <ListPlaceholder list={list} filtered={filtered} />
        </DataTable>
        {page && (
          <ListStrip>
            {selectable && <SelectionBar list={list} selectable={selectable} />}
            <Pager label={label} total={page.total} list={list} />
          </ListStrip>
        )}
      </ListCard>
    </ListFrame>
  );
}

/** The one view of every list: a filter card over a table card. */
export const ListView = forwardRef(View) as <Row extends Identified, Query extends ListQuery>(
  props: ListViewProps<Row, Query> & RefAttributes<HTMLDivElement>,
) => ReactElement;
