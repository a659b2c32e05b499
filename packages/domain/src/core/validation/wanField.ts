import { decimalField } from './fields.ts';

/** A hundred billion fen: far above any loan here, and sums of many stay exact. */
const MAX_WAN = 100_000;

/** An amount above 0 in 万元. */
export const wanField = (label: string) =>
  decimalField(label, 2)
    .test('positive', `${label}须大于0`, (amount) => amount !== '0')
    .test('size', `${label}不能超过${MAX_WAN}万元`, (amount) => !(Number(amount) > MAX_WAN));
