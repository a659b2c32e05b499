import { groupDigits } from '../../../core/money/decimal.ts';
import type { ProductTerms } from '../products/product.ts';
import { productAmountText, productRateText } from '../products/productTerms.ts';

/** The figures of a product that an offer is measured against. */
export type ProductLimits = Pick<
  ProductTerms,
  'minAmount' | 'maxAmount' | 'minRate' | 'maxRate' | 'maxTermMonths'
>;

const outside = (value: number, low: string, high: string) =>
  value < Number(low) || value > Number(high);

/** Each way in which an offer departs from its product. A figure that is NaN departs in none. */
export const offerDepartures = (
  limits: ProductLimits,
  { amount, rate, months }: Record<'amount' | 'rate' | 'months', number>,
): string[] =>
  [
    outside(amount, limits.minAmount, limits.maxAmount) &&
      `授信金额 ${groupDigits(String(amount))} 万元不在产品的 ${productAmountText(limits)} 万元之内`,
    outside(rate, limits.minRate, limits.maxRate) &&
      `年利率 ${rate}% 不在产品的 ${productRateText(limits)}% 之内`,
    months > limits.maxTermMonths &&
      `期限 ${months} 个月超过产品最长的 ${limits.maxTermMonths} 个月`,
  ].filter((departure) => departure !== false);
