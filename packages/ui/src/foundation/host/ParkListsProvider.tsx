import type { ParkLists } from '@biopark/domain/internal';
import { createContext, useContext, useMemo, type ReactNode } from 'react';

export const ParkListsContext = createContext<Partial<ParkLists>>({});

export interface ParkListsProviderProps {
  /** Such as the answer of `api.parkLists.all`. A list that is left out stays as it is outside. Keep its identity. */
  lists: Partial<ParkLists>;
  /** The widgets. */
  children: ReactNode;
}

/** Gives the widgets inside it a park's own regions, laboratories, places and types, in place of the specs'. */
export function ParkListsProvider({ lists, children }: ParkListsProviderProps) {
  const outer = useContext(ParkListsContext);
  const value = useMemo(() => ({ ...outer, ...lists }), [outer, lists]);
  return <ParkListsContext.Provider value={value}>{children}</ParkListsContext.Provider>;
}
