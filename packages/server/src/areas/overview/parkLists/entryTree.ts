import { entryOf, matchKey, type KeptEntry, type ListEntry } from '@biopark/domain/internal';
import { found, invalidFields } from '../../../platform/backend/refusal.ts';

type Entries = readonly ListEntry[];

/** The tree with the entries under `parent` changed. */
export function withLevel(
  entries: Entries,
  [id, ...deeper]: readonly string[],
  change: (level: Entries) => Entries,
): Entries {
  if (id === undefined) return change(entries);
  const parent = found(entryOf(entries, id), '该选项');
  return entries.map((entry) =>
    entry === parent
      ? { ...entry, children: withLevel(entry.children ?? [], deeper, change) }
      : entry,
  );
}

export function entryAt<Entry extends ListEntry & { children?: readonly Entry[] }>(
  entries: readonly Entry[],
  [id, ...deeper]: readonly string[],
): Entry {
  const entry = found(
    entries.find((one) => one.id === id),
    '该选项',
  );
  return deeper.length > 0 ? entryAt<Entry>(entry.children ?? [], deeper) : entry;
}

export const sizeOf = (entries: Entries): number =>
  entries.reduce((size, { children = [] }) => size + 1 + sizeOf(children), 0);

/** `used` is as `ListUse` gives it. */
export const withUse = (entries: Entries, used: ReadonlySet<string>, top = ''): KeptEntry[] =>
  entries.map(({ children: below, ...entry }) => {
    const children = below && withUse(below, used, top || `${entry.id}/`);
    return {
      ...entry,
      children,
      used: used.has(top + entry.id) || Boolean(children?.some((child) => child.used)),
    };
  });

/** Refuses a name that is given twice, or that a neighbour has in any spelling. */
export function refuseTaken(neighbours: Entries, names: readonly string[], field: string): void {
  const taken = new Map(
    neighbours.map(({ name, retired }) => [
      matchKey(name),
      retired ? '已存在但已停用，可直接启用' : '已存在',
    ]),
  );
  for (const name of names) {
    const problem = taken.get(matchKey(name));
    if (problem) throw invalidFields({ [field]: `“${name}”${problem}` });
    taken.set(matchKey(name), '重复');
  }
}
