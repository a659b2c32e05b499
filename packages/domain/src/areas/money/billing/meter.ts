/** What may explain a metered bill. The cost that was entered stays the truth whatever these say. */
export const meterLabels = {
  previousReading: '上期读数',
  currentReading: '本期读数',
  multiplier: '倍率',
  unitPrice: '单价',
} as const;

export type MeterField = keyof typeof meterLabels;

/** Decimal strings; `unitPrice` is in yuan. */
export type Meter = Partial<Record<MeterField, string | null>>;

export const METER_FIELDS = [
  'previousReading',
  'currentReading',
  'multiplier',
  'unitPrice',
] as const satisfies MeterField[];

/** Makes something for each meter field. */
export const byMeterField = <Value>(make: (field: MeterField) => Value) =>
  Object.fromEntries(METER_FIELDS.map((field) => [field, make(field)])) as Record<
    MeterField,
    Value
  >;

// These only ever raise a doubt, so floating point is exact enough. Sheets round to two decimals.
const ROUNDING = 0.0101;

const shown = (number: number, places: number) => String(Number(number.toFixed(places)));

/** Where the readings disagree with the usage, or the price with the cost. */
export function meterDoubts(
  bill: Meter & { usage?: string | null; cost: string },
): { column: string; message: string }[] {
  const { previousReading, currentReading, multiplier, unitPrice, usage, cost } = bill;
  const doubts = [];
  const metered =
    previousReading && currentReading
      ? (Number(currentReading) - Number(previousReading)) * Number(multiplier ?? 1)
      : undefined;
  if (metered !== undefined && metered < 0)
    doubts.push({
      column: meterLabels.currentReading,
      message: '本期读数小于上期读数，请核对是否换过表',
    });
  else if (metered !== undefined && usage && Math.abs(metered - Number(usage)) > ROUNDING)
    doubts.push({
      column: '用量',
      message: `按读数应为 ${shown(metered, 4)}，与所填的 ${usage} 不符`,
    });

  const priced = Number(usage ?? metered) * Number(unitPrice ?? NaN);
  if (priced >= 0 && Math.abs(priced - Number(cost)) > ROUNDING)
    doubts.push({
      column: '费用',
      message: `按单价应为 ${shown(priced, 2)}，仍按所填的 ${cost} 导入`,
    });
  return doubts;
}
