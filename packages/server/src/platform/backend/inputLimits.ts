import { Refusal } from './refusal.ts';

const MAX_DEPTH = 16;
const MAX_VALUES = 20_000;

/** Runs before a schema does, whose work and whose messages grow with what it is given. */
export function refuseExcessiveInput(input: unknown): void {
  let values = 0;
  function walk(value: unknown, depth: number) {
    if (++values > MAX_VALUES) throw new Refusal('invalid', '请求内容过大');
    if (typeof value !== 'object' || value === null) return;
    if (depth > MAX_DEPTH) throw new Refusal('invalid', '请求内容嵌套过深');
    for (const inner of Object.values(value)) walk(inner, depth + 1);
  }
  walk(input, 1);
}
