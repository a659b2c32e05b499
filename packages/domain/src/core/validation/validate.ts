import { ValidationError, type Schema } from 'yup';
import type { FieldErrors } from '../wire/answer.ts';

export type Validated<Value> =
  { value: Value; fieldErrors?: never } | { value?: never; fieldErrors: FieldErrors };

/** yup words a failure in English where a schema gives no message of its own. */
function inChinese({ message, params, path }: ValidationError): string {
  const label = typeof params?.label === 'string' ? params.label : path || '请求内容';
  return / (must|is a|cannot|field) /.test(message) ? `${label}格式不正确` : message;
}

/** Checks and tidies input, dropping unknown fields. Gives the first message for each faulty one. */
export function validate<Value>(schema: Schema<Value>, input: unknown): Validated<Value> {
  try {
    return { value: schema.validateSync(input, { abortEarly: false, stripUnknown: true }) };
  } catch (error) {
    if (!ValidationError.isError(error)) throw error;
    const fieldErrors: FieldErrors = {};
    for (const failure of error.inner.length > 0 ? error.inner : [error])
      fieldErrors[failure.path ?? ''] ??= inChinese(failure);
    return { fieldErrors };
  }
}
