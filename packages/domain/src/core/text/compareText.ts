let collator: Intl.Collator | undefined;

/** Chinese by pinyin and digits by their number, so that B1-99 comes before B1-201. */
export const compareText = (a: string, b: string): number =>
  (collator ??= new Intl.Collator('zh-CN-u-co-pinyin', { numeric: true })).compare(a, b) ||
  Number(a > b) - Number(a < b);
