import type { KeptEntry } from '@biopark/domain/internal';

/** One line of a list's tree. */
export interface EntryRow {
  id: string;
  entry: KeptEntry;
  path: string[];
  /** Its place among its neighbours, from 0. */
  place: number;
  isLast: boolean;
  /** Something above it is retired. */
  retiredAbove: boolean;
}

/** A tree in reading order, without what lies under a row that is not `open`. */
export const entryRows = (
  entries: readonly KeptEntry[],
  open: (id: string) => boolean,
  above: string[] = [],
  retiredAbove = false,
): EntryRow[] =>
  entries.flatMap((entry, place) => {
    const path = [...above, entry.id];
    const id = path.join('/');
    const below = open(id) ? (entry.children ?? []) : [];
    return [
      { id, entry, path, place, isLast: place === entries.length - 1, retiredAbove },
      ...entryRows(below, open, path, retiredAbove || Boolean(entry.retired)),
    ];
  });
