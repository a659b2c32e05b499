import type { ThemeName } from '@biopark/ui';
import { useStored } from './useStored.ts';

/** The user's choice, or else the system's. */
export function useTheme(fallback: ThemeName | undefined): [ThemeName, (theme: ThemeName) => void] {
  const [chosen, setChosen] = useStored<ThemeName>('preference', 'theme');
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  return [chosen ?? fallback ?? system, setChosen];
}
