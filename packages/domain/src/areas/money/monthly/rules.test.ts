import { expect, test } from 'vitest';
import { isFarFrom } from './rules.ts';

test.each([
  [40_000, 60_000, true],
  [40_000, 20_000, true],
  [40_000, 0, true],
  [100_000, 149_999, false],
  [1000, 20_999, false],
  [0, 900_000, false],
])('after %i fen, %i is far: %s', (last, amount, far) => expect(isFarFrom(last, amount)).toBe(far));
