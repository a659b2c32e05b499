/** One value of a list that the park keeps itself. */
export interface ListEntry {
  /** What records hold: a region's name, or else a code that a renaming leaves alone. */
  id: string;
  name: string;
  /** Stored records keep it, and new ones cannot have it or anything under it. */
  retired?: boolean;
  children?: readonly ListEntry[];
}

/** The lists that each park fills for itself. */
export interface ParkLists {
  regions: readonly ListEntry[];
  /** Each holds groups, which hold its services. A laboratory's id is its number. */
  labs: readonly ListEntry[];
  /** Their ids are numbers. */
  visitPlaces: readonly ListEntry[];
  /** Groups of the types of service that providers offer. */
  providerTypes: readonly ListEntry[];
  /** The types of a property demand. Their ids are numbers. */
  propertyTypes: readonly ListEntry[];
  /** The types of a supply-chain demand. Their ids are numbers. */
  supplyTypes: readonly ListEntry[];
}

export type ParkListName = keyof ParkLists;

/** What a form offers: all that is not retired, and what the edited record has already. */
export const offeredEntries = (
  entries: readonly ListEntry[],
  kept: readonly string[] = [],
  retiredAbove = false,
): ListEntry[] =>
  entries.flatMap((entry) => {
    const retired = retiredAbove || Boolean(entry.retired);
    const children = entry.children && offeredEntries(entry.children, kept, retired);
    return !retired || kept.includes(entry.id) || children?.length ? { ...entry, children } : [];
  });

export const entryOf = (entries: readonly ListEntry[], id: string | number) =>
  entries.find((entry) => entry.id === String(id));

export const entryName = (entries: readonly ListEntry[], id: string | number): string =>
  entryOf(entries, id)?.name ?? '未知';

/** A flat list of labels by code. */
export const entriesOfLabels = (labels: Readonly<Record<string, string>>): ListEntry[] =>
  Object.entries(labels).map(([id, name]) => ({ id, name }));

/** In one list, over all its levels. */
export const MAX_LIST_ENTRIES = 500;
