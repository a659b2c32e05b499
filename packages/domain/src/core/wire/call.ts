import type { ImportOptions, ImportReport } from '../imports/report.ts';
import type { BatchOutcome, WireList } from './page.ts';

/** How a call travels: a sealed JSON POST, a plain GET, a multipart POST, or a GET for a file. */
export type Transport = 'json' | 'get' | 'upload' | 'download';

/** One server call. The client and the server both build on this, so they cannot drift apart. */
export interface Call<Input = unknown, Output = unknown> {
  /** Below the API base. A `{name}` segment is filled from the input. */
  readonly path: string;
  readonly transport: Transport;
  readonly effect: 'read' | 'write';
  /** A read whose answer may be `null`. The client refuses that from any other. */
  readonly mayFindNothing?: boolean;
  /** A download of one record's file or document. Any other is an export, or a template. */
  readonly ofOneRecord?: boolean;
  /** Carries the types; never set. */
  readonly types?: { input: Input; output: Output };
}

/** A file as the server receives or sends it. */
export interface FileContent {
  name: string;
  type: string;
  bytes: Uint8Array;
}

export type NoInput = Record<never, never>;

/** What a regular call's client method takes and gives. */
export type Shape =
  'plain' | 'bare' | 'byId' | 'batch' | 'list' | 'check' | 'import' | 'export' | 'template';

export interface ShapedCall<Its extends Shape, Input, Output> extends Call<Input, Output> {
  readonly shape: Its;
}

const callOf = <Its extends Shape>(
  shape: Its,
  effect: Call['effect'],
  path: string,
  transport: Transport = 'json',
) => ({ path, transport, effect, shape });

export const readCall = <Input, Output>(path: string): ShapedCall<'plain', Input, Output> =>
  callOf('plain', 'read', path);

export const writeCall = <Input, Output = null>(path: string): ShapedCall<'plain', Input, Output> =>
  callOf('plain', 'write', path);

export const bareCall = <Output = null>(
  path: string,
  effect: Call['effect'] = 'read',
  transport?: 'get',
): ShapedCall<'bare', NoInput, Output> => callOf('bare', effect, path, transport);

/** One page of rows. `Beside` is what else the answer holds, such as totals. */
export const listCall = <Query, Row, Beside = unknown>(
  path: string,
): ShapedCall<'list', Query, WireList<Row> & Beside> => callOf('list', 'read', path);

export const detailCall = <Output>(path: string): ShapedCall<'byId', { id: string }, Output> =>
  callOf('byId', 'read', path);

/** A write that needs only the record's id. */
export const stepCall = <Output = null>(path: string): ShapedCall<'byId', { id: string }, Output> =>
  callOf('byId', 'write', path);

export const batchCall = <Output extends BatchOutcome = BatchOutcome>(
  path: string,
): ShapedCall<'batch', { ids: string[] }, Output> => callOf('batch', 'write', path);

/** A reviewer's decision, as the calls that name it `isCheck` take it. */
export interface Check {
  id: string;
  isCheck: 1 | -1;
  rejectionReasons?: string;
}

export const checkCall = (path: string): ShapedCall<'check', Check, null> =>
  callOf('check', 'write', path);

/** The options travel in the query string, beside the multipart field `file`. */
export const importCall = <Report = ImportReport>(
  path: string,
): ShapedCall<'import', ImportOptions, Report> => callOf('import', 'write', path, 'upload');

/** A `write` is a download that leaves a trace. */
export const downloadCall = <Query>(
  path: string,
  effect: Call['effect'] = 'read',
): ShapedCall<'export', Query, FileContent> => callOf('export', effect, path, 'download');

export const recordFileCall = (
  path: string,
  effect?: Call['effect'],
): ShapedCall<'export', { id: string }, FileContent> => ({
  ...downloadCall<{ id: string }>(path, effect),
  ofOneRecord: true,
});

export const templateCall = (path: string): ShapedCall<'template', NoInput, FileContent> =>
  callOf('template', 'read', path, 'download');
