import { FONT_RANGES } from './fontRanges.ts';

/** The printer's sign for a character that is not in the case. */
export const STAND_IN = '〓';

const UNPRINTABLE = new RegExp(`[^${FONT_RANGES}]`, 'gu');

/** Without what has no shape of its own, and so is not missed. */
const visible = (text: string) =>
  text.replace(/\p{Default_Ignorable_Code_Point}/gu, '').replace(/\s/g, ' ');

export const printable = (text: string): string => visible(text).replace(UNPRINTABLE, STAND_IN);

export const unprintableIn = (texts: (string | null)[]): string[] => [
  ...new Set(visible(texts.join('')).match(UNPRINTABLE)),
];

export const codeOf = (character: string): string =>
  `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;

/** `document` names what is printed, such as 合同 HT-1 的缴费通知单. */
export function glyphWarning(document: string, texts: (string | null)[]): string | null {
  const missing = unprintableIn(texts).map((character) => `“${character}”`);
  return missing.length > 0
    ? `${document}印不出${missing.join('')}，该处印作“${STAND_IN}”，请手工补写或向企业说明`
    : null;
}
