import { shiftDecimal } from '../../../core/money/decimal.ts';
import type { RubricBands, RubricCriterion } from './rubric.ts';

// Marks have one decimal and weights are whole percents, so a sheet's total is a whole number of
// thousandths. Only the panel's mean is ever rounded.

export const MAX_RUBRIC_CRITERIA = 10;
export const MAX_PANEL_SIZE = 7;

export type ScoreGrade = 'A' | 'B' | 'C' | 'D';

export const scoreGradeLabels: Record<ScoreGrade, string> = {
  A: 'A 优秀',
  B: 'B 良好',
  C: 'C 合格',
  D: 'D 不合格',
};

const scaled = (decimal: string, places: number) => Number(shiftDecimal(decimal, places));
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

function withTwoDecimalsOrMore(units: number, places: number): string {
  const [whole, fraction = ''] = shiftDecimal(String(units), -places).split('.');
  return `${whole}.${fraction.padEnd(2, '0')}`;
}

/** One expert's exact total, from a mark of 0 to 100 for each criterion, in the same order. */
export const weightedScore = (
  criteria: readonly Pick<RubricCriterion, 'weight'>[],
  marks: readonly string[],
): string =>
  withTwoDecimalsOrMore(
    sum(criteria.map(({ weight }, index) => weight * scaled(marks[index] ?? '0', 1))),
    3,
  );

/** The mean of one or more experts' totals, rounded half up to two decimals. */
export function panelScore(totals: readonly string[]): string {
  const divisor = totals.length * 10;
  const lifted = sum(totals.map((total) => scaled(total, 3))) + divisor / 2;
  return withTwoDecimalsOrMore((lifted - (lifted % divisor)) / divisor, 2);
}

/** Judged on the score as it is shown, so that 85.00 never falls short of 85. */
export function gradeOfScore(score: string, { gradeA, gradeB, passMark }: RubricBands): ScoreGrade {
  const reaches = (mark: number) => scaled(score, 2) >= mark * 100;
  if (reaches(gradeA)) return 'A';
  if (reaches(gradeB)) return 'B';
  return reaches(passMark) ? 'C' : 'D';
}
