import { groupDigits, parseDecimal } from '../money/decimal.ts';
import { matchKey } from '../text/text.ts';
import type { FollowableProduct, ProductTerms } from './product.ts';

const span = (low: string, high: string) => (low === high ? low : `${low}–${high}`);

/** In 万元, without the unit. */
export const productAmountText = (terms: Pick<ProductTerms, 'minAmount' | 'maxAmount'>): string =>
  span(groupDigits(terms.minAmount), groupDigits(terms.maxAmount));

/** In percent a year, without the sign. */
export const productRateText = (terms: Pick<ProductTerms, 'minRate' | 'maxRate'>): string =>
  span(terms.minRate, terms.maxRate);

export const monthsText = (months: number): string =>
  months % 12 === 0 ? `${months / 12} 年` : `${months} 个月`;

export interface ProductSearch {
  /** Part of the product's name, its summary or a bank's name. */
  keyword?: string;
  categoryId?: string;
  bankId?: string;
  /** The amount wanted, in 万元. Text that is no number filters nothing. */
  amount?: string;
  show?: 'followed';
}

export function productMatches(product: FollowableProduct, search: ProductSearch): boolean {
  const { keyword = '', categoryId, bankId, show } = search;
  const amount = Number(parseDecimal(search.amount ?? '').value);
  const words = [product.productName, product.summary, ...product.bankList.map((b) => b.bankName)];
  return (
    words.some((text) => matchKey(text).includes(matchKey(keyword))) &&
    (!categoryId || product.categoryId === categoryId) &&
    (!bankId || product.bankList.some(({ id }) => id === bankId)) &&
    !(amount < Number(product.minAmount) || amount > Number(product.maxAmount)) &&
    (show !== 'followed' || product.followed)
  );
}
