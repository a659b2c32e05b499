import type {
  Call,
  Decision,
  ImportOptions,
  Page,
  Shape,
  ShapedCall,
  Sorting,
  WireList,
} from '@biopark/domain/internal';
import { adapted } from '../transport/answerShape.ts';
import type { CallOptions, UploadOptions } from '../transport/options.ts';
import type { Transport } from '../transport/transport.ts';

type Rows<Answer> =
  Answer extends WireList<infer Row> ? Page<Row> & Omit<Answer, 'list' | 'total'> : never;

/** The method that each shape of call gets. */
export interface MethodByShape<Input, Output> {
  plain(input: Input, options?: CallOptions): Promise<Output>;
  bare(options?: CallOptions): Promise<Output>;
  byId(id: string, options?: CallOptions): Promise<Output>;
  batch(ids: string[], options?: CallOptions): Promise<Output>;
  list(query: Input & Sorting, options?: CallOptions): Promise<Rows<Output>>;
  check(id: string, decision: Decision, options?: CallOptions): Promise<Output>;
  import(file: File, options?: ImportOptions & UploadOptions): Promise<Output>;
  export(query: Input & Sorting, options?: CallOptions): Promise<File>;
  template(options?: CallOptions): Promise<File>;
}

/** A call table as the client's methods, under the same names. */
export type Methods<Table> = {
  [Name in keyof Table]: Table[Name] extends ShapedCall<infer Its, infer Input, infer Output>
    ? MethodByShape<Input, Output>[Its]
    : never;
};

export const checkOf = (id: string, decision: Decision) => ({
  id,
  isCheck: decision.state,
  rejectionReasons: decision.state === -1 ? decision.reason : undefined,
});

const shapesOf = (
  transport: Transport,
  call: Call<object, never>,
): MethodByShape<object, WireList<unknown>> => ({
  plain: (input, options) => transport.send(call, input, options),
  bare: (options) => transport.send(call, {}, options),
  byId: (id, options) => transport.send(call, { id }, options),
  batch: (ids, options) => transport.send(call, { ids }, options),
  async list(query, options) {
    const { list, ...beside }: WireList<unknown> = await transport.send(call, query, options);
    return { rows: list, ...beside };
  },
  check: (id, decision, options) => transport.send(call, checkOf(id, decision), options),
  import: (file, { signal, idempotencyKey, onProgress, onWork, ...query } = {}) =>
    transport.upload(call, file, query, {
      signal,
      idempotencyKey,
      onProgress,
      onWork,
      large: true,
      onlyReads: query.dryRun,
    }),
  export: (query, options) => transport.download(call, query, options),
  template: (options) => transport.download(call, {}, options),
});

/** Each method is a plain function that needs no `this`. */
export const methodsFor = <Table extends Record<string, Call & { shape: Shape }>>(
  transport: Transport,
  calls: Table,
) =>
  Object.fromEntries(
    Object.entries(calls).map(([name, call]) => [
      name,
      shapesOf(transport, call as Call<object, never>)[call.shape],
    ]),
  ) as Methods<Table>;

/** For a list whose rows differ from those on the wire. */
export const withRows = <Query, Wire, Row, Beside>(
  transport: Transport,
  list: (query: Query, options?: CallOptions) => Promise<Page<Wire> & Beside>,
  fromWire: (wire: Wire) => Row,
) =>
  adapted(transport, list, ({ rows, ...beside }) => ({
    ...beside,
    rows: rows.map((row) => fromWire(row)),
  }));
