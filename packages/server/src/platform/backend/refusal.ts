import {
  refusalCodes,
  type Answer,
  type FieldErrors,
  type RefusalDetails,
  type RefusalKind,
} from '@biopark/domain/internal';
import { sql, type SelectQueryBuilder, type SqlBool } from 'kysely';

/** A request that is understood and denied. Thrown, it also rolls the transaction back. */
export class Refusal extends Error {
  constructor(
    readonly kind: RefusalKind,
    message: string,
    readonly details: RefusalDetails | object | null = null,
  ) {
    super(message);
  }
}

/** A fault that whoever runs the program can mend; the command line prints it without a stack. */
export class OperatorError extends Error {}

export const invalidFields = (fieldErrors: FieldErrors, details?: RefusalDetails): Refusal =>
  new Refusal('invalid', Object.values(fieldErrors)[0] ?? '请求内容不正确', {
    fieldErrors,
    ...details,
  });

/** Also the answer for another company's record, so that ids reveal nothing. */
export function found<Row>(row: Row | undefined, what: string): Row {
  if (row === undefined) throw new Refusal('notFound', `${what}不存在或已被删除`);
  return row;
}

/** The HTTP status and body for a handler's result. */
export function answerFor(result: unknown): { status: number; body: Answer } {
  if (!(result instanceof Refusal))
    return { status: 200, body: { rsCode: 0, rsCause: '操作成功', data: result ?? null } };
  return {
    status: result.kind === 'unauthenticated' ? 401 : 200,
    body: { rsCode: refusalCodes[result.kind], rsCause: result.message, data: result.details },
  };
}

/** An edit carries the version that it read, and is refused when the record has changed since. */
export function checkVersion(what: string, stored: number, read: number): void {
  if (stored !== read)
    throw new Refusal('conflict', `${what}已被他人修改，本次修改未保存`, { storedVersion: stored });
}

/** The row of a query that has an id, or the refusal of `found`. */
export const rowById = async <Schema, Table extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  id: string,
  what: string,
  column = 'id',
): Promise<Row> =>
  found(
    (await query.where(sql<SqlBool>`${sql.ref(column)} = ${id}`).execute())[0] as Row | undefined,
    what,
  );
