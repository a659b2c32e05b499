import type { Call, Permission, Shape, Sorting, UploadRule } from '@biopark/domain/internal';
import { checkSchema, idSchema, noInputSchema } from '@biopark/domain/internal/schemas';
import type { Schema } from 'yup';
import type { Store } from '../db/store.ts';
import type { Actor, CallContext, Context } from './context.ts';
import type { Refusal } from './refusal.ts';
import type { Services } from './services.ts';
import { sortedExport, sortedList, type RowOf, type Sorts } from './sorting.ts';

/**
 * Who may call: holders of a permission or of any in a list, any `user`, any `session` even while
 * its password must be changed, or the `public`.
 */
export type Access = Permission | readonly Permission[] | 'user' | 'session' | 'public';

export interface UploadedFile {
  name: string;
  bytes: Uint8Array;
}

interface Preparation<User> {
  services: Services;
  read: Store['read'];
  /** A read with the context that `run` gets, so within the caller's company. */
  readAsCaller<Result>(work: (context: CallContext) => Promise<Result>): Promise<Result>;
  user: User;
  /** Refuses when the request carries none. */
  file(): UploadedFile;
}

interface Definition<Level extends Access, Input, Prepared, Output> {
  /** In Chinese, for the audit log and the API description. */
  title: string;
  access: Level;
  input?: Schema<Input>;
  /** For a list. */
  sorts?: Sorts<RowOf<Output>>;
  /** For an export: the list whose `sortBy` it follows. */
  sortedLike?: Call;
  /** An export that hands its input's `order` to the database. */
  streams?: true;
  /** A read whose time grows with the park's history. It runs apart from the quick ones, as every export does by itself. */
  slow?: true;
  /** Whether this input makes a slow read go through a whole table. Such reads take turns. */
  scans?(input: Input & Sorting): boolean;
  /** For an upload: which rule its file must meet. */
  accepts?: 'attachment' | 'spreadsheet';
  /** In place of that kind's usual formats and size. */
  uploadRule?: UploadRule;
  /** Whether this input makes a write call only read, as a preview does. */
  onlyReads?(input: Input): boolean;
  /** Logs only what the handler itself does: for writes such as drawing a captcha. */
  unlogged?: true;
  /** A write that the users of a company which has moved out may still make. */
  afterMoveOut?: true;
  /** The answer holds a password or a code, so it is never kept for a retry. */
  answersSecret?: true;
  /** Slow work, done before the transaction opens: hashing, parsing, storing a file. */
  prepare?(
    preparation: Preparation<Level extends 'public' ? null : Actor>,
    input: Input,
  ): Promise<Prepared>;
  /** A refusal that is returned instead of thrown keeps what was written, such as a failure count. */
  run(
    context: Level extends 'public' ? CallContext : CallContext & Context,
    input: Input,
    prepared: Prepared,
  ): Promise<Output | Refusal>;
}

export interface Handler extends Definition<Access, unknown, unknown, unknown> {
  call: Call;
  input: Schema<unknown>;
  sortable?: ReadonlyMap<string, unknown>;
}

const regularInputs = {
  bare: noInputSchema,
  template: noInputSchema,
  byId: idSchema,
  check: checkSchema,
};

/**
 * Ties a call to the code that answers it. The schema must yield the call's input type; a call that
 * takes nothing, an id or a decision needs none.
 */
export function handle<
  Sent,
  Output,
  Level extends Access,
  Input extends Sent = Sent,
  Prepared = undefined,
  Its extends Shape = 'plain',
>(
  call: Call<Sent, Output> & { shape?: Its },
  definition: Definition<Level, Input, Prepared, NoInfer<Output extends null ? void : Output>> &
    NoInfer<Its extends keyof typeof regularInputs ? unknown : { input: unknown }>,
): Handler {
  const input = regularInputs[call.shape as keyof typeof regularInputs];
  const isExport = call.shape === 'export' && !call.ofOneRecord;
  const handler = {
    call,
    input,
    ...(isExport && { slow: true }),
    ...definition,
  } as unknown as Handler;
  if (handler.sorts) return sortedList(handler, handler.sorts as Sorts<never>);
  return handler.sortedLike ? sortedExport(handler, handler.sortedLike, handler.streams) : handler;
}
