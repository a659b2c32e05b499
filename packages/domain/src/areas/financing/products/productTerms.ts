import { groupDigits, parseDecimal } from '../../../core/money/decimal.ts';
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

/** The amount, rate and term in one line. */
export const productTermsText = (terms: ProductTerms): string =>
  `额度 ${productAmountText(terms)} 万元，年利率 ${productRateText(terms)}%，最长 ${monthsText(terms.maxTermMonths)}`;

/** Whether an amount in 万元, and a term, lie within a product's limits. */
export const productCovers = (
  { minAmount, maxAmount, maxTermMonths }: ProductTerms,
  { amount, termMonths = 1 }: { amount: string; termMonths?: number },
): boolean =>
  Number(amount) >= Number(minAmount) &&
  Number(amount) <= Number(maxAmount) &&
  termMonths <= maxTermMonths;

export interface ProductSearch {
  categoryId?: string;
  bankId?: string;
  /** The amount wanted, in 万元. Text that is no number filters nothing. */
  amount?: string;
  show?: 'followed';
}

export function productMatches(product: FollowableProduct, search: ProductSearch): boolean {
  const { categoryId, bankId, show } = search;
  const { value: amount } = parseDecimal((search.amount ?? '').replace(/万元?$/, ''));
  return (
    (!categoryId || product.categoryId === categoryId) &&
    (!bankId || product.bankList.some(({ id }) => id === bankId)) &&
    (!amount || productCovers(product, { amount })) &&
    (show !== 'followed' || product.followed)
  );
}
