import type { CellType } from './columns.ts';
import { spellingKey } from './spellingKey.ts';

/** Signs that words such as （美元） change what the numbers mean. */
const UNIT_SIGN =
  /[百千万亿$€£%元角吨度升]|港币|usd|eur|hkd|jpy|kwh?|m3|m2|\/|每|^(?:k?l|分钟?|小时|天)$/;
const STATED_UNIT = /(?:单位[:为是均]+|\()((?:人民币)?[百千万亿]*[美欧港日]?元|港币)(?![/每])/;

/** `（单位：万元）` gives `万元`. */
const unitWords = (text: string): string =>
  spellingKey(text)
    .replace(/[()[\]【】:]/g, '')
    .replace(/^单位/, '');

/**
 * The power of ten that a header's words ask of a column: undefined if they name no unit, and NaN
 * if they name one that the column cannot take.
 */
export function scaleOf({ units }: CellType<unknown>, words: string): number | undefined {
  if (!units) return undefined;
  const known = (word: string) => Object.hasOwn(units, word);
  const named = words
    .split(/[,;、]/)
    .map((word) => unitWords(word).replace(/^(?:人民币|rmb)(?=.)|含税/g, ''))
    .filter((word) => known(word) || UNIT_SIGN.test(word));
  const [unit] = named;
  if (unit === undefined) return undefined;
  return named.length === 1 && known(unit) ? units[unit] : NaN;
}

/** The money unit that a title or note gives for the whole table, as in `金额单位：万元`. */
export const statedMoneyUnit = (text: string): string | undefined =>
  STATED_UNIT.exec(spellingKey(text))?.[1];
