import { toHalfWidth, type Reading } from '../../../core/text/text.ts';

const PLATE =
  /^[京津沪渝冀豫云辽黑湘皖鲁新苏浙赣鄂桂甘晋蒙陕吉闽贵粤青藏川宁琼][A-Z][A-Z\d]{4,5}[A-Z\d挂学港澳]$/u;

const compact = (text: string) =>
  toHalfWidth(text)
    .replace(/[\s·•・.-]/g, '')
    .toUpperCase();

/** No serial holds O or I, so those are a typed 0 and 1. */
const asDigits = (text: string) => text.replaceAll('O', '0').replaceAll('I', '1');

/** Reads ordinary and 8-character new-energy plates, in any case and width. */
export function parsePlate(text: string): Reading<string> {
  const plate = compact(text);
  return PLATE.test(plate)
    ? { value: plate.slice(0, 2) + asDigits(plate.slice(2)) }
    : { problem: '格式不正确，应如 川A12345 或 川AD12345' };
}

/** The form in which plates, or parts of them, are searched. */
export const plateKey = (text: string): string => asDigits(compact(text)).toLowerCase();
