import type { CalendarDate, Option } from '@biopark/domain/internal';
import { readDateText } from '../../foundation/inputs/DateInput.tsx';
import type { Say } from '../../foundation/theme/wording.tsx';

type Name<Query> = keyof Query & string;

export type FilterField<Query> = { name: Name<Query>; label: string } & (
  | {
      kind: 'text';
      /** A filter without a field that goes when this one changes, such as an id. */ clears?: Name<Query>;
    }
  | { kind: 'select'; options: readonly Option[] }
  | {
      kind: 'date';
      /** @default false */ allowFuture?: boolean;
      /** Shown when 查询 is pressed without a date. 重置 still lists everything. */ requiredMessage?: string;
    }
  | { kind: 'month' }
  | { kind: 'monthRange'; endName: Name<Query> }
);

/** What is in the fields, by filter name. */
export type FilterDraft = Record<string, string>;

export function draftOf<Query>(
  fields: readonly FilterField<Query>[],
  query: Partial<Query>,
): FilterDraft {
  const names = fields.flatMap((field) =>
    field.kind === 'monthRange' ? [field.name, field.endName] : field.name,
  );
  return Object.fromEntries(names.map((name) => [name, String(query[name] ?? '')]));
}

/** Tidies a draft into filters, and says what is wrong with it, by field name. */
export function readDraft<Query>(
  fields: readonly FilterField<Query>[],
  draft: FilterDraft,
  today: CalendarDate,
  say: Say,
) {
  const values = Object.fromEntries(
    Object.entries(draft).map(([name, text]) => [name, text.trim()]),
  );
  const problems: Record<string, string> = {};
  for (const field of fields) {
    if (field.kind === 'text' || field.kind === 'select') continue;
    const [start, end] = (
      field.kind === 'monthRange' ? [field.name, field.endName] : [field.name]
    ).map((name) => {
      const text = values[name];
      if (!text) return undefined;
      const { value, problem } = readDateText(text, field.kind === 'date' ? 'day' : 'month');
      if (value) values[name] = value;
      else problems[field.name] = `“${text}”${say(problem)}`;
      return value;
    });
    if (start && end && end < start) problems[field.name] = '结束月份不能早于开始月份';
    if (field.kind === 'date' && !field.allowFuture && start && start > today)
      problems[field.name] = '不能选择未来的日期';
  }
  return { values, problems };
}
