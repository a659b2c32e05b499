import type {
  Call,
  FileContent,
  ImportOptions,
  ImportReport,
  NoInput,
  Page,
  WireList,
} from '@biopark/domain/internal';
import type { CallOptions, UploadOptions } from './options.ts';
import type { Transport } from './transport.ts';

/** Turns call definitions into the client's methods. Each is a plain function that needs no `this`. */
export const methodsOver = (transport: Transport) => ({
  /** A call whose input and output need no change. */
  plain:
    <Input extends object, Output>(call: Call<Input, Output>) =>
    (input: Input, options?: CallOptions): Promise<Output> =>
      transport.send(call, input, options),

  /** A call without input. */
  bare:
    <Output>(call: Call<NoInput, Output>) =>
    (options?: CallOptions): Promise<Output> =>
      transport.send(call, {}, options),

  /** A `{ list, total }` call, as a `Page`. */
  paged:
    <Query extends object, Wire, Row>(
      call: Call<Query, WireList<Wire>>,
      fromWire: (row: Wire) => Row,
    ) =>
    async (query: Query, options?: CallOptions): Promise<Page<Row>> => {
      const { list, total } = await transport.send(call, query, options);
      return { rows: list.map((row) => fromWire(row)), total };
    },

  /** A call on several records by id. */
  batch:
    <Output>(call: Call<{ ids: string[] }, Output>) =>
    (ids: string[], options?: CallOptions): Promise<Output> =>
      transport.send(call, { ids }, options),

  importer:
    (call: Call<ImportOptions, ImportReport>) =>
    (
      file: File,
      { signal, idempotencyKey, onProgress, onWork, ...query }: ImportOptions & UploadOptions = {},
    ): Promise<ImportReport> =>
      transport.upload(call, file, query, {
        signal,
        idempotencyKey,
        onProgress,
        onWork,
        large: true,
        onlyReads: query.dryRun,
      }),

  download:
    <Query extends object>(call: Call<Query, FileContent>) =>
    (query: Query, options?: CallOptions): Promise<File> =>
      transport.download(call, query, options),

  template:
    (call: Call<NoInput, FileContent>) =>
    (options?: CallOptions): Promise<File> =>
      transport.download(call, {}, options),
});
