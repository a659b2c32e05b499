import fc from 'fast-check';
import { expect, test } from 'vitest';
import { idNumberCheckCharacter, isIdNumber, maskIdNumber } from './idNumber.ts';

const completed = (first17: string) => first17 + idNumberCheckCharacter(first17);

test('a number needs its length, a real birthday and its check character', () => {
  expect(isIdNumber('11010519491231002X')).toBe(true);
  expect(isIdNumber('110105194912310021')).toBe(false);
  expect(isIdNumber('110105491231002')).toBe(false);
  expect(isIdNumber(completed('51010720000229001'))).toBe(true);
  expect(isIdNumber(completed('51010719990229001'))).toBe(false);
});

test('any one mistyped digit is noticed', () => {
  fc.assert(
    fc.property(fc.nat(999), fc.nat(16), fc.integer({ min: 1, max: 9 }), (serial, at, shift) => {
      const good = completed(`51010719880612${String(serial).padStart(3, '0')}`);
      const typo = good.slice(0, at) + ((Number(good[at]) + shift) % 10) + good.slice(at + 1);
      expect([isIdNumber(good), isIdNumber(typo)]).toEqual([true, false]);
    }),
    { seed: 1 },
  );
});

test('the mask leaves nothing of the birthday', () => {
  expect(maskIdNumber('11010519491231002X')).toBe('110***********002X');
});
