import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advanceLoan, loanStateOfBanks, loanTransitions } from './transitions.ts';

const steps = Object.keys(loanTransitions);

/** Tries random steps, and gives those that were allowed. */
function walk(bankCount, tries) {
  let progress = { state: 1000, banks: [] };
  const taken = [];
  for (const [step, pick] of tries) {
    const bank = pick % bankCount;
    const next = advanceLoan(progress, step, bank);
    if (!next) continue;
    const after = step === 'pass' ? { ...next, banks: Array(bankCount).fill(1002) } : next;
    taken.push({ step, bank, before: progress, after });
    progress = after;
  }
  return taken;
}

// Withdrawal and rejection end a walk, so they are drawn less often.
const anyStep = fc.oneof(
  ...steps.map((step) => ({
    arbitrary: fc.constant(step),
    weight: ['withdraw', 'reject'].includes(step) ? 1 : 5,
  })),
);
const walks = fc
  .tuple(
    fc.integer({ min: 1, max: 3 }),
    fc.array(fc.tuple(anyStep, fc.nat(5)), { minLength: 30, maxLength: 80 }),
  )
  .map(([bankCount, tries]) => walk(bankCount, tries));
const seeded = { seed: 6, numRuns: 500 };

test('in any order of steps, each bank decides alone and what has ended stays ended', () => {
  fc.assert(
    fc.property(walks, (taken) => {
      for (const [place, { step, bank, before, after }] of taken.entries()) {
        const byBank = ['offer', 'refuse', 'askMore', 'supplement'].includes(step);
        expect([1003, 1005, 1010]).not.toContain(before.state);
        expect(taken.slice(0, place).some((earlier) => earlier.step === 'pass')).toBe(
          byBank || (step === 'withdraw' && before.banks.length > 0),
        );
        for (const [other, state] of before.banks.entries()) {
          const mayMove = byBank && other === bank && state !== 1004 && state !== 1005;
          expect(after.banks[other] !== state).toBe(mayMove);
        }
        expect(after.state === 1010 && after.banks.includes(1004)).toBe(false);
      }
    }),
    seeded,
  );
});

test('the walks take exactly the moves that the workflow has', () => {
  const moves = new Set(
    fc
      .sample(walks, { ...seeded, numRuns: 3000 })
      .flat()
      .filter(({ after }) => after.banks.length <= 1)
      .map(({ before, after }) => `${before.state}>${after.state}`),
  );
  const onward = {
    1000: [1001],
    1001: [1002, 1003, 1006, 1010],
    1006: [1007, 1010],
    1007: [1002, 1003, 1006, 1010],
    1002: [1004, 1005, 1008, 1010],
    1008: [1009, 1010],
    1009: [1004, 1005, 1008, 1010],
  };
  expect(moves).toEqual(
    new Set(Object.entries(onward).flatMap(([from, all]) => all.map((to) => `${from}>${to}`))),
  );
});

test.each([
  [[1004, 1008], 1008],
  [[1004, 1005, 1009], 1004],
  [[1005, 1005], 1005],
  [[1005, 1009, 1002], 1009],
  [[1005, 1002], 1002],
])('banks at %j add up to %i', (banks, state) => {
  expect(loanStateOfBanks(banks)).toBe(state);
});
