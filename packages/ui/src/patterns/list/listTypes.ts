import type { Page, Paging, SavedView } from '@biopark/domain/internal';
import type { ReactNode } from 'react';
import type { Density } from '../../foundation/theme/tokens.ts';
import type { OpenedRecordProps } from './useOpenedRecord.ts';

export interface Column<Row> {
  id: string;
  /** With its unit, such as 费用（元）. */
  header: string;
  /** An empty result shows as `--`. */
  cell(row: Row): ReactNode;
  /** `number` is right-aligned, `prose` may wrap. @default 'text' */
  kind?: 'text' | 'number' | 'prose';
  /**
   * In a `ListView`, `cell` gives an array with one entry for each line of the record, and the other
   * columns are merged over those lines. @default false
   */
  split?: boolean;
  /** The field that sorts it, where the page's `sortable` has that. @default its id */
  sortBy?: string;
  /** Shares a cell with this column, for as long as it follows it. @default a cell of its own */
  under?: string;
}

/** A link in a row's 操作 cell. */
export interface RowAction {
  /** Tells a built-in link from the others, such as `edit`. @default none */
  id?: string;
  label: string;
  /** Until a promise that it returns has settled, the link takes no second click. */
  onAction(): unknown;
  /** @default false */
  danger?: boolean;
  /** Text says why. @default false */
  disabled?: boolean | string;
}

/** A row's links. A gap keeps the place of one that this row lacks. */
export type RowActions<Row> = (row: Row) => readonly (RowAction | false | undefined)[];

/** How the user likes a table to look. */
export interface ListLayout {
  hiddenColumns: string[];
  density: Density;
  /** Column ids. Those that it lacks follow, in their own order. */
  order?: string[];
  /** In px, by column id. */
  widths?: Record<string, number>;
  /** The columns that stay in view at the left. */
  pinned?: string[];
}

/** A user's named filters, orders and layouts of one list. */
export interface ListViews {
  load(options: { signal: AbortSignal }): Promise<SavedView[]>;
  /** Replaces a view of the same name. */
  onSave(view: SavedView): Promise<unknown>;
  onDelete(name: string): Promise<unknown>;
}

/** A ticked row. The label names it in a confirmation after its page has been left. */
export interface SelectedRow {
  id: string;
  label: string;
  /** The row's, when it was ticked. */
  version?: number;
  /** The key of a bulk request for this row whose answer has not come. */
  attempt?: string;
}

export type ListQuery = Partial<Paging>;

/** What every list widget takes. Query, layout and selection may each be left to the widget. */
export interface ListProps<
  Shown extends Page<unknown>,
  Query extends ListQuery,
> extends OpenedRecordProps {
  /** The rows for the query. Undefined until the first answer. */
  page: Shown | undefined;
  /** Old rows stay in view while new ones load. @default false */
  loading?: boolean;
  /** Shown in place of the rows, with 重试. @default none */
  error?: unknown;
  /** Asks for the same query again. */
  onReload?(): void;
  /** Fetches any page. Without it 选择全部 and 打印 reach only the rows in view. */
  loadPage?(query: Query, options: { signal: AbortSignal }): Promise<Shown>;
  /** Without it views cannot be saved. */
  views?: ListViews;
  /** Filters, order and paging, under their names on the wire. @default held by the widget */
  query?: Query;
  /** @default page 1, ten rows, no filter */
  defaultQuery?: Query;
  /** `corrected` when the list itself leaves a page that no longer exists. */
  onQueryChange?(query: Query, how?: 'corrected'): void;
  /** The columns' visibility, order, widths and pinning, and the density. @default held by the widget */
  layout?: ListLayout;
  /** @default every column, comfortable */
  defaultLayout?: ListLayout;
  /** Called when the user changes the table's settings. */
  onLayoutChange?(layout: ListLayout): void;
  /** Kept across pages, and cleared when a filter changes. @default held by the widget */
  selection?: SelectedRow[];
  /** Gets all the ticked rows, of every page. */
  onSelectionChange?(selection: SelectedRow[]): void;
}

export interface Identified {
  id: string;
}

export interface Selectable<Row> {
  /** Names a row for its checkbox and for confirmations. */
  labelOf(row: Row): string;
  /** Why the row cannot be ticked, if so. */
  whyNot?(row: Row): string | null;
}
