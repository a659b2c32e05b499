import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gradeOfScore, panelScore, weightedScore } from './score.ts';

const seeded = { seed: 20_260_318, numRuns: 500 };
const tenths = fc.integer({ min: 0, max: 1000 });
const markOf = (count) => `${Math.floor(count / 10)}.${count % 10}`;

/** Weights that add up to 100, and up to seven experts' marks in tenths. */
const panels = fc.uniqueArray(fc.integer({ min: 1, max: 99 }), { maxLength: 9 }).chain((cuts) => {
  const edges = [0, ...cuts.toSorted((a, b) => a - b), 100];
  const criteria = edges.slice(1).map((edge, index) => ({ weight: edge - edges[index] }));
  const sheet = fc.array(tenths, { minLength: criteria.length, maxLength: criteria.length });
  return fc.record({
    criteria: fc.constant(criteria),
    sheets: fc.array(sheet, { minLength: 1, maxLength: 7 }),
  });
});

const scoreOf = (criteria, sheets) =>
  panelScore(sheets.map((sheet) => weightedScore(criteria, sheet.map(markOf))));
const hundredths = (score) => BigInt(score.replace('.', ''));

test('the score is the nearest hundredth to the exact mean, with halves going up', () => {
  fc.assert(
    fc.property(panels, ({ criteria, sheets }) => {
      const score = scoreOf(criteria, sheets);
      expect(score).toMatch(/^\d{1,3}\.\d\d$/);
      const exact = sheets
        .flatMap((sheet) => sheet.map((mark, index) => BigInt(mark * criteria[index].weight)))
        .reduce((total, part) => total + part);
      const count = BigInt(sheets.length);
      const excess = hundredths(score) * 10n * count - exact;
      expect(excess).toBeLessThanOrEqual(5n * count);
      expect(excess).toBeGreaterThan(-5n * count);
    }),
    seeded,
  );
});

test('the order of experts and criteria does not matter, and a higher mark never lowers the score', () => {
  fc.assert(
    fc.property(panels, ({ criteria, sheets }) => {
      const score = scoreOf(criteria, sheets);
      const mirrored = sheets.map((sheet) => sheet.toReversed()).toReversed();
      expect(scoreOf(criteria.toReversed(), mirrored)).toBe(score);
      const raised = sheets.with(0, sheets[0].with(0, 1000));
      expect(hundredths(scoreOf(criteria, raised))).toBeGreaterThanOrEqual(hundredths(score));
    }),
    seeded,
  );
});

test('one mark given throughout is the score, whatever the weights', () => {
  fc.assert(
    fc.property(panels, tenths, ({ criteria, sheets }, mark) => {
      const same = sheets.map((sheet) => sheet.map(() => mark));
      expect(scoreOf(criteria, same)).toBe(`${markOf(mark)}0`);
    }),
    seeded,
  );
});

test('totals keep their third decimal, so the mean is rounded only once', () => {
  expect(weightedScore([{ weight: 35 }, { weight: 65 }], ['80.1', '90'])).toBe('86.535');
  expect(panelScore(['84.995', '84.994'])).toBe('84.99');
  expect(panelScore(['1.005'])).toBe('1.01');
});

test.each([
  ['85.00', 'A'],
  ['84.99', 'B'],
  ['75.00', 'B'],
  ['60.00', 'C'],
  ['59.99', 'D'],
])('%s is grade %s', (score, grade) => {
  expect(gradeOfScore(score, { gradeA: 85, gradeB: 75, passMark: 60 })).toBe(grade);
});
