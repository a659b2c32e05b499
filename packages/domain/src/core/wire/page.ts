/** One page of any list, whatever shape its call has on the wire. */
export interface Page<Row> {
  rows: Row[];
  /** Rows that match the filters, on all pages. */
  total: number;
  /** The fields that `sortBy` may name. Without it a list offers no sorting. */
  sortable?: string[];
}

export interface Sorting {
  /** A field of the rows. Without it the list keeps its own order. */
  sortBy?: string;
  /** @default 'asc' */
  sortOrder?: 'asc' | 'desc';
}

export interface Paging extends Sorting {
  /** Starts at 1. */
  pageNum: number;
  pageSize: number;
}

/** The list shape of most calls. */
export interface WireList<Row> {
  list: Row[];
  total: number;
  sortable?: string[];
}

export const PAGE_SIZES: readonly number[] = [10, 20, 50, 100, 200];
export const MAX_PAGE_SIZE = 200;
/** The most records that one batch action takes. */
export const MAX_BATCH_SIZE = 1000;

export const lastPageOf = (total: number, pageSize: number): number =>
  Math.max(1, Math.ceil(total / pageSize));

/** What a batch action did with each record. */
export interface BatchOutcome {
  done: string[];
  skipped: { id: string; label: string; reason: string }[];
}

/** One choice of a select, radio group or search box. */
export interface Option<Value extends string = string> {
  value: Value;
  label: string;
}
