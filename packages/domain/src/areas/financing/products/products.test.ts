import fc from 'fast-check';
import { expect, test } from 'vitest';
import { monthsText, productAmountText, productMatches } from './productTerms.ts';
import { newLoanProductSchema } from './schemas.ts';

const terms = {
  productName: '研发贷',
  categoryId: 'credit',
  summary: '简介',
  minAmount: '100',
  maxAmount: '3000',
  minRate: '3.2',
  maxRate: '4.35',
  maxTermMonths: 36,
  guarantee: '信用',
  conditions: '在园区注册',
};
const product = { ...terms, bankList: [{ id: 'one' }], followed: false };

test.each([
  [{ amount: '100' }, true],
  [{ amount: '3,000' }, true],
  [{ amount: '３０００。０１' }, false],
  [{ amount: '99万' }, false],
  [{ amount: '很多' }, true],
  [{ bankId: 'one', categoryId: 'credit' }, true],
  [{ bankId: 'other' }, false],
  [{ show: 'followed' }, false],
])('the search %o matches: %s', (search, matches) => {
  expect(productMatches(product, search)).toBe(matches);
});

test('limits read as people say them', () => {
  expect([monthsText(36), monthsText(18)]).toEqual(['3 年', '18 个月']);
  expect(productAmountText(terms)).toBe('100–3,000');
  expect(productAmountText({ minAmount: '50', maxAmount: '50' })).toBe('50');
});

test('amounts are compared as numbers, never as text', () => {
  const amount = fc.integer({ min: 1, max: 10_000_000 }).map((hundredths) => hundredths / 100);
  fc.assert(
    fc.property(amount, amount, (low, high) => {
      const limits = { minAmount: String(low), maxAmount: String(high), bankIds: ['one'] };
      expect(newLoanProductSchema.isValidSync({ ...terms, ...limits })).toBe(low <= high);
    }),
    { seed: 7 },
  );
});
