import {
  fromFen,
  isBelow,
  MAX_AMOUNT,
  usageCost,
  usageOf,
  type Meter,
  type Money,
  type Reading,
} from '@biopark/domain/internal';

/** What a bill without a cost must have. */
export const BOTH_READINGS = ['previousReading', 'currentReading'] as const;

/** The cost of a bill that gives none. A usage or price that it gives comes before the readings' and the park's. */
export function meteredCost(
  bill: Meter & { usage?: string | null },
  parkPrice: string | undefined,
): Reading<{ cost: Money; usage: string; unitPrice: string }> {
  const { previousReading, currentReading } = bill;
  if (!previousReading || !currentReading) return { problem: '请输入费用' };
  if (!bill.usage && isBelow(currentReading, previousReading))
    return { problem: '本期读数小于上期读数，算不出费用。换过表的请填写用量或费用' };
  const unitPrice = bill.unitPrice ?? parkPrice;
  if (!unitPrice) return { problem: '收费标准中没有适用的单价，请填写单价或费用' };
  const usage = bill.usage ?? usageOf({ previousReading, currentReading }, bill.multiplier ?? '1');
  const fen = usageCost(usage, unitPrice);
  if (fen > MAX_AMOUNT * 100) return { problem: '算出的费用过大，请核对读数、倍率和单价' };
  return { value: { cost: fromFen(fen), usage, unitPrice } };
}
