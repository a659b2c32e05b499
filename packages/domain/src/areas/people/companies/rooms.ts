import { toHalfWidth } from '../../../core/text/text.ts';

export const MAX_ROOMS_AT_ONCE = 100;

export const floorName = (floor: number): string => (floor < 0 ? `地下${-floor}层` : `${floor}层`);

/** The distinct room numbers in a typed list, in the spelling that is stored. */
export const roomNumbersIn = (text: string): string[] => [
  ...new Set(
    toHalfWidth(text)
      .toUpperCase()
      .split(/[\s,、;]+/)
      .filter(Boolean),
  ),
];
