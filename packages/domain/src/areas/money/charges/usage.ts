import { roundDecimal, shiftDecimal } from '../../../core/money/decimal.ts';
import { toFen } from '../../../core/money/money.ts';
import type { Period } from '../../../core/calendar/period.ts';
import { USAGE_DECIMALS } from '../billing/families.ts';

/** Readings, multipliers, areas and prices are reckoned in ten-thousandths. */
const unitsOf = (decimal: string): bigint =>
  BigInt(roundDecimal(shiftDecimal(decimal, USAGE_DECIMALS), 0));

const productOf = (units: bigint, factor: string): string =>
  shiftDecimal(String(units * unitsOf(factor)), -2 * USAGE_DECIMALS);

export const isBelow = (one: string, other: string): boolean => unitsOf(one) < unitsOf(other);

export interface Readings {
  previousReading: string;
  currentReading: string;
  /** Of a meter that was replaced between the two: the old one's last reading, and the new one's first. */
  oldReading?: string | null;
  newReading?: string | null;
}

/** The field at fault, if a meter would have run backwards. */
export function readingProblem({
  previousReading,
  currentReading,
  oldReading,
  newReading,
}: Readings): { field: keyof Readings; message: string } | undefined {
  if (!oldReading && newReading) return { field: 'oldReading', message: '换表时须填写旧表止数' };
  if (oldReading && isBelow(oldReading, previousReading))
    return { field: 'oldReading', message: `旧表止数不能小于上期读数 ${previousReading}` };
  if (!isBelow(currentReading, oldReading ? (newReading ?? '0') : previousReading))
    return undefined;
  return {
    field: 'currentReading',
    message: oldReading
      ? `本期读数不能小于新表起数 ${newReading}`
      : `本期读数不能小于上期读数 ${previousReading}；如果换过表，请填写旧表止数和新表起数`,
  };
}

/** (本期读数 − 上期读数) × 倍率, over both meters if it was replaced. */
export function usageOf(readings: Readings, multiplier: string): string {
  const { previousReading, currentReading, oldReading, newReading } = readings;
  const swap = oldReading ? unitsOf(oldReading) - unitsOf(newReading ?? '0') : 0n;
  const turned = unitsOf(currentReading) - unitsOf(previousReading) + swap;
  return roundDecimal(productOf(turned, multiplier), USAGE_DECIMALS);
}

/** In fen, rounded half up. */
export const usageCost = (usage: string, unitPrice: string): number =>
  toFen(productOf(unitsOf(usage), unitPrice));

const daysIn = ({ start, end }: Period) =>
  BigInt((Date.parse(end) - Date.parse(start)) / 86_400_000 + 1);

/** In fen: area × price × the month's share of days, over all stretches, rounded half up once. */
export function areaCost(
  stretches: readonly (Period & { areaSize: string; unitPrice: string })[],
  month: Period,
): number {
  const whole = stretches.reduce(
    (sum, part) => sum + unitsOf(part.areaSize) * unitsOf(part.unitPrice) * daysIn(part),
    0n,
  );
  const perFen = daysIn(month) * 10n ** BigInt(2 * USAGE_DECIMALS - 2);
  return Number((2n * whole + perFen) / (2n * perFen));
}
