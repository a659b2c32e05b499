import { REGIONS } from '@biopark/domain/internal';
import { createContext, useContext } from 'react';
import { ParkListsContext } from './ParkListsProvider.tsx';

export const RegionsContext = createContext<readonly string[] | undefined>(undefined);

/** The regions that a form offers, with the one that its record has `kept`. */
export function useRegions(kept?: string | null): readonly string[] {
  const names = useContext(RegionsContext) ?? REGIONS;
  const listed = useContext(ParkListsContext).regions;
  const offered = listed?.flatMap(({ id, retired }) => (retired ? [] : id)) ?? names;
  return kept && !offered.includes(kept) ? [...offered, kept] : offered;
}

/** The regions that a filter offers, which are the retired ones too. */
export function useAllRegions(): readonly string[] {
  const offered = useRegions();
  return useContext(ParkListsContext).regions?.map(({ id }) => id) ?? offered;
}
