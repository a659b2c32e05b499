import { specLists, type ListEntry, type Option, type ParkLists } from '@biopark/domain/internal';
import { useContext, useMemo } from 'react';
import { ParkListsContext } from './ParkListsProvider.tsx';

/** The lists that a `ParkListsProvider` gives, and for any other the specs' values. */
export function useParkLists(): ParkLists {
  const given = useContext(ParkListsContext);
  return useMemo(() => ({ ...specLists(), ...given }), [given]);
}

export const entryOptions = (entries: readonly ListEntry[]): Option[] =>
  entries.map(({ id, name }) => ({ value: id, label: name }));
