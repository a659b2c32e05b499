import type { StoredFile } from '../../../core/files/calls.ts';
import { groupDigits } from '../../../core/money/decimal.ts';
import type { Money } from '../../../core/money/money.ts';
import type { LoanField, LoanFieldName, LoanForm, LoanGroupField, LoanValueField } from './form.ts';
import { loanFields } from './pages.ts';

/** A row of any group, by column name. */
export type LoanRow = Record<string, unknown>;

export const loanRowsOf = (form: LoanForm<unknown>, { name }: LoanGroupField): LoanRow[] =>
  form[name] as LoanRow[];

export const loanFileFields = loanFields.flatMap(({ name, kind }) =>
  kind === 'files' ? name : [],
) as Extract<LoanFieldName, `${string}Files`>[];

/** Whether a group is asked for, given the count that it depends on. */
export const isLoanGroupAsked = (count: string | undefined): boolean => !/^0+$/.test(count ?? '');

function emptyValue(field: LoanField | LoanValueField, thisYear: number): unknown {
  if (field.kind === 'group') return field.minRows > 0 ? [newLoanRow(field, [], thisYear)] : [];
  if (field.kind === 'yesNo') return 1;
  return ['schools', 'files', 'products'].includes(field.kind) ? [] : '';
}

/** A blank row. In a series it has the nearest year that `rows` lack. */
export function newLoanRow(
  { columns, years }: LoanGroupField,
  rows: readonly LoanRow[],
  thisYear: number,
): LoanRow {
  const row = Object.fromEntries(
    columns.map((column) => [column.name, emptyValue(column, thisYear)]),
  );
  if (!years) return row;
  const taken = new Set(rows.map(({ yearNum }) => Number(yearNum)));
  let year = years === 'actual' ? thisYear - 1 : thisYear;
  while (taken.has(year)) year += years === 'actual' ? -1 : 1;
  return { ...row, yearNum: String(year) };
}

/** A whole form: what `values` holds of it, and blanks for the rest. */
export const loanFormOf = <File = StoredFile>(
  values: Partial<LoanForm<File>>,
  thisYear: number,
): LoanForm<File> =>
  Object.fromEntries(
    loanFields.map((field) => [field.name, values[field.name] ?? emptyValue(field, thisYear)]),
  ) as unknown as LoanForm<File>;

export const loanUnitOf = ({ kind, unit }: LoanValueField): string | undefined =>
  kind === 'amount' || kind === 'signedAmount' ? '万元' : unit;

/** A value in words, without its unit. Files are named; products are left to the caller. */
export function loanValueText({ kind }: LoanValueField, value: unknown): string {
  if (kind === 'yesNo') return value === 1 ? '是' : '否';
  if (kind === 'files') return (value as StoredFile[]).map(({ name }) => name).join('\n');
  if (kind === 'schools')
    return (value as { schoolName: string }[]).map(({ schoolName }) => schoolName).join('、');
  return kind === 'amount' || kind === 'signedAmount' ? groupDigits(String(value)) : String(value);
}

/** What an offer is measured against: the debt asked for, or the equity where no debt is. */
export const loanAmountAsked = (
  form: Pick<LoanForm, 'intendedFinancingAmountClaims' | 'intendedFinancingAmountStockRight'>,
): Money =>
  Number(form.intendedFinancingAmountClaims) > 0
    ? form.intendedFinancingAmountClaims
    : form.intendedFinancingAmountStockRight;

/** 18 months give `1.5`. */
export const loanTermInYears = (months: number): string => String(Math.round(months / 0.12) / 100);
