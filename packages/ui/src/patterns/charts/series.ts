import { groupDigits } from '@biopark/domain/internal';
import { token } from '../../foundation/theme/tokens.ts';

export type ChartColour = 'accent' | 'neutral' | 'info' | 'success' | 'warning' | 'danger';

/** One measure, drawn for every row. */
export interface ChartSeries<Row> {
  /** In the legend, the tooltip and the table's header. Unique in its chart. */
  name: string;
  /** Null leaves a gap, where 0 would be a claim. */
  value(row: Row): number | null;
  /** Such as 万元. A series in `%` has an axis of its own, from 0 to 100. */
  unit?: string;
  /** @default 'bar' */
  kind?: 'bar' | 'line';
  /** @default 'accent' */
  colour?: ChartColour;
  /** Writes a value, without its unit. @default grouped digits, up to two decimals */
  format?(value: number): string;
}

export const chartColours: Record<ChartColour, string> = {
  accent: token.accent,
  neutral: token.borderStrong,
  info: token.info,
  success: token.success,
  warning: token.warning,
  danger: token.danger,
};

export const chartNumber = (value: number): string => groupDigits(String(Number(value.toFixed(2))));

export const withUnit = (text: string, unit: string | undefined): string =>
  unit === '%' ? `${text}%` : unit ? `${text} ${unit}` : text;

export function textOf<Row>(series: ChartSeries<Row>, row: Row): string | null {
  const value = series.value(row);
  return value === null ? null : (series.format ?? chartNumber)(value);
}

/** Short enough for an axis. Only plain numbers and yuan shrink, since 1 万 万元 reads badly. */
export function axisNumber(value: number, unit: string | undefined): string {
  if (unit?.startsWith('万') || Math.abs(value) < 10_000) return chartNumber(value);
  return `${chartNumber(value / 10_000)} 万`;
}
