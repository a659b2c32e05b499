import type { StoredFile } from '../../../core/files/calls.ts';
import type { LoanChange, LoanForm, LoanGroupField, LoanValueField } from './form.ts';
import { loanPages } from './pages.ts';
import { loanRowsOf, loanUnitOf, loanValueText, type LoanRow } from './values.ts';

function withUnit(field: LoanValueField, value: unknown): string {
  const text = loanValueText(field, value);
  return [text, text && loanUnitOf(field)].filter(Boolean).join(' ');
}

const changed = (label: string, before: string, after: string): LoanChange[] =>
  before === after ? [] : [{ label, before, after }];

/** By id, since a corrected file usually keeps its name. */
function fileChanges(label: string, before: StoredFile[], after: StoredFile[]): LoanChange[] {
  const onlyIn = (files: StoredFile[], others: StoredFile[]) =>
    files
      .flatMap(({ id, name }) => (others.some((other) => other.id === id) ? [] : name))
      .join('\n');
  const change = { label, before: onlyIn(before, after), after: onlyIn(after, before) };
  return change.before || change.after ? [change] : [];
}

/** Rows have no ids. Equal rows are set aside, so that removing one does not change all after it. */
function rowChanges(label: string, group: LoanGroupField, before: LoanRow[], after: LoanRow[]) {
  const cellsOf = (row: LoanRow) =>
    group.columns.map((column) => withUnit(column, row[column.name]));
  const gone = before.map(cellsOf);
  const take = (matches: (cells: string[]) => boolean) => {
    const place = gone.findIndex(matches);
    return place < 0 ? undefined : gone.splice(place, 1)[0];
  };
  const fresh = after
    .map(cellsOf)
    .filter((cells) => !take((old) => old.every((cell, place) => cell === cells[place])));

  // What is left is the same row, edited, where its first cell (a name or a year) is the same.
  const edits = fresh.flatMap((cells) => {
    const old = take(([first]) => first === cells[0]);
    if (!old) return changed(`${label}（新增）`, '', cells.join('，'));
    return group.columns.flatMap((column, place) =>
      changed(
        [label, cells[0], ...(group.years ? [] : [column.label])].join(' / '),
        old[place] ?? '',
        cells[place] ?? '',
      ),
    );
  });
  return [...edits, ...gone.flatMap((cells) => changed(`${label}（删除）`, cells.join('，'), ''))];
}

/** What differs between two revisions, in the order of the pages. */
export const loanChanges = (
  before: LoanForm,
  after: LoanForm,
  productName: (id: string) => string,
): LoanChange[] =>
  loanPages.flatMap(({ title, fields }) =>
    fields.flatMap((field) => {
      const label = `${title} / ${field.label}`;
      if (field.kind === 'group')
        return rowChanges(label, field, loanRowsOf(before, field), loanRowsOf(after, field));
      const [old, fresh] = [before[field.name], after[field.name]];
      if (field.kind === 'files')
        return fileChanges(label, old as StoredFile[], fresh as StoredFile[]);
      const textOf = (value: unknown) =>
        field.kind === 'products'
          ? [...(value as string[])].sort().map(productName).join('、')
          : withUnit(field, value);
      return changed(label, textOf(old), textOf(fresh));
    }),
  );
