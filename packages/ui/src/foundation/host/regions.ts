import { REGIONS } from '@biopark/domain/internal';
import { createContext, useContext } from 'react';

export const RegionsContext = createContext<readonly string[] | undefined>(undefined);

/** The park's regions, as its provider names them. */
export const useRegions = (): readonly string[] => useContext(RegionsContext) ?? REGIONS;
