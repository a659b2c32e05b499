/** What parsing gives: the value, or a Chinese phrase that says what is wrong with the text. */
export type Reading<Value> = { value: Value; problem?: never } | { value?: never; problem: string };

/** Length as people count it: 𠮷 is one character. */
export const countCharacters = (text: string): number => Array.from(text).length;

const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g;

/** Full-width digits, letters and signs become ASCII; invisible marks and outer spaces go. */
export const toHalfWidth = (text: string): string =>
  text.normalize('NFKC').replace(INVISIBLE, '').trim();

/** The form in which names are compared: width, case and spaces do not count. */
export const matchKey = (text: string): string =>
  toHalfWidth(text).replace(/\s/g, '').toLowerCase();
