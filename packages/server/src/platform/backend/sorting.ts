import { compareText, type Call, type Paging, type Sorting } from '@biopark/domain/internal';
import { choiceField, optionalText } from '@biopark/domain/internal/schemas';
import type { AnyObjectSchema } from 'yup';
import type { ColumnSort } from '../db/ordering.ts';
import { pageOf } from '../db/queries.ts';
import type { Handler } from './handler.ts';
import { invalidFields } from './refusal.ts';
type Value = string | number | boolean | null | undefined;

/** Names a sort that the handler does itself. */
interface OwnSort {
  own: string;
}

/** The `order` that a handler gets for an `OwnSort`. */
export interface OwnOrder extends OwnSort {
  direction: 'asc' | 'desc';
}

type Sort<Row> = ColumnSort | OwnSort | ((row: Row) => Value);

/**
 * What a list can be sorted by. A field's name, or a function of the row, sorts in memory, which
 * suits a list that the park's size bounds. A `ColumnSort` leaves it to the database.
 */
export type Sorts<Row> = readonly ((keyof Row & string) | Record<string, Sort<Row>>)[];

export type RowOf<Output> = Output extends { list: (infer Row)[] } | { rows: (infer Row)[] }
  ? Row
  : unknown;

type Listed = Record<string, Value>;
type Answer = { list?: Listed[]; rows?: Listed[]; total: number };
type Input = Paging & { pageNumber?: number };

/** Sorts by a `state` in the order of its labels. */
export const stateIn = <State extends string>(labels: Record<State, unknown>) => ({
  state: ({ state }: { state: State }) => Object.keys(labels).indexOf(state),
});

const READ_AT_ONCE = 2000;
const isEmpty = (value: Value) => value === null || value === undefined || value === '';
const isNumber = (value: Value) => typeof value !== 'string' || /^-?\d+(\.\d+)?$/.test(value);

/** The whole list in order. Equal rows keep the list's own order, and those without the value come last. */
async function sortedRows(
  read: (paging: Input) => Promise<Answer>,
  valueOf: (row: Listed) => Value,
  sign: number,
) {
  const rows: { row: Listed; value: Value }[] = [];
  let answer: Answer;
  let pageNum = 0;
  do {
    answer = await read({ pageNum: ++pageNum, pageNumber: pageNum, pageSize: READ_AT_ONCE });
    for (const row of answer.list ?? answer.rows ?? []) rows.push({ row, value: valueOf(row) });
  } while (pageNum * READ_AT_ONCE < answer.total);
  const numeric = rows.every(({ value }) => isEmpty(value) || isNumber(value));
  const compare = (a: Value, b: Value) =>
    numeric ? Number(a) - Number(b) : compareText(String(a), String(b));
  rows.sort(
    (a, b) =>
      Number(isEmpty(a.value)) - Number(isEmpty(b.value)) ||
      (isEmpty(a.value) ? 0 : sign * compare(a.value, b.value)),
  );
  return { answer, rows: rows.map(({ row }) => row) };
}

const sortsByField = (sorts: Sorts<Listed>) =>
  new Map(
    sorts.flatMap((sort): [string, Sort<Listed>][] =>
      typeof sort === 'string' ? [[sort, (row) => row[sort]]] : Object.entries(sort),
    ),
  );

const withSortFields = ({ input }: Handler, fields?: string[]) =>
  (input as AnyObjectSchema).shape({
    sortBy: fields ? choiceField('排序字段', fields) : optionalText('排序字段', 50),
    sortOrder: choiceField('排序方向', ['asc', 'desc']),
  });

/** Gives a list `sortBy` and `sortOrder`, and names its sortable fields in each answer. */
export function sortedList(list: Handler, sorts: Sorts<never>): Handler {
  const byField = sortsByField(sorts as Sorts<Listed>);
  const sortable = [...byField.keys()];
  return {
    ...list,
    sortable: byField,
    input: withSortFields(list, sortable),
    async run(context, sent, prepared) {
      const { sortBy = '', sortOrder: direction = 'asc', ...input } = sent as Input;
      const sort = byField.get(sortBy);
      const read = (more: object) =>
        list.run(context, { ...input, ...more }, prepared) as Promise<Answer>;
      if (typeof sort !== 'function')
        return {
          ...(await read(sort ? { order: { ...sort, direction, now: context.now } } : {})),
          sortable,
        };
      const { answer, rows } = await sortedRows(read, sort, direction === 'asc' ? 1 : -1);
      const page = pageOf(rows, { ...input, pageNum: input.pageNumber ?? input.pageNum }).list;
      return { ...answer, [answer.rows ? 'rows' : 'list']: page, sortable };
    },
  };
}

/**
 * Gives an export its list's order. One that `streams` reads `order` from its input. For any other,
 * `exportFile` puts the records in the order of the list's ids.
 */
export const sortedExport = (exporting: Handler, listed: Call, streams = false): Handler => ({
  ...exporting,
  input: withSortFields(exporting),
  async run(context, sent, prepared) {
    const { sortBy, sortOrder: direction = 'asc', ...filters } = sent as Sorting;
    if (!sortBy) return exporting.run(context, filters, prepared);
    const list = context.areas
      .flatMap(({ handlers }) => handlers)
      .find(({ call }) => call.path === listed.path);
    const sort = list?.sortable?.get(sortBy) as Sort<Listed> | undefined;
    if (!list || !sort) throw invalidFields({ sortBy: '不能按这一列排序' });
    if (streams && typeof sort !== 'function')
      return exporting.run(
        context,
        { ...filters, order: { ...sort, direction, now: context.now } },
        prepared,
      );
    const pageSize = typeof sort === 'function' ? Number.MAX_SAFE_INTEGER : READ_AT_ONCE;
    const places = new Map<string, number>();
    for (let pageNum = 1; ; pageNum++) {
      const query = {
        ...filters,
        pageSize,
        pageNum,
        pageNumber: pageNum,
        sortBy,
        sortOrder: direction,
      };
      const { list: rows = [], total } = (await list.run(context, query, undefined)) as Answer;
      // A contract's id has a name of its own on the wire.
      for (const { id, contractId } of rows) places.set(String(id ?? contractId), places.size);
      if (rows.length === 0 || places.size >= total) break;
    }
    return exporting.run({ ...context, places }, filters, prepared);
  },
});
