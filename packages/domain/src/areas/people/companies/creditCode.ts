import { toHalfWidth } from '../../../core/text/text.ts';

// GB 32100-2015: 18 characters from this set, the last a check character modulo 31.
const CHARACTERS = '0123456789ABCDEFGHJKLMNPQRTUWXY';

/** The eighteenth character, from the first seventeen. */
export function creditCheckCharacter(body: string): string {
  let sum = 0;
  let weight = 1;
  for (const character of body) {
    sum += CHARACTERS.indexOf(character) * weight;
    weight = (weight * 3) % 31;
  }
  return CHARACTERS.charAt((31 - (sum % 31)) % 31);
}

export function isCreditCode(text: string): boolean {
  const code = toHalfWidth(text).toUpperCase();
  return (
    /^[0-9A-HJ-NPQRTUWXY]{18}$/.test(code) && code.endsWith(creditCheckCharacter(code.slice(0, 17)))
  );
}
