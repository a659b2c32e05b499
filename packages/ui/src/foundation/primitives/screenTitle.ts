import { createContext } from 'react';

/** The page's name, where the shell already shows it. */
export const ScreenTitle = createContext<string | undefined>(undefined);
