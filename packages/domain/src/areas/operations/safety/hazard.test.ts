import { expect, test } from 'vitest';
import {
  CORRECT_STATES,
  correctStateOf,
  hazardOverdueDays,
  hazardStateAfter,
  hazardStateLabels,
} from './hazard.ts';

const states = Object.keys(hazardStateLabels);

test('a state chosen by hand shows as chosen, and choosing the shown one changes nothing', () => {
  for (const state of states) {
    expect(hazardStateAfter(correctStateOf(state), state)).toBe(state);
    for (const chosen of CORRECT_STATES)
      expect(correctStateOf(hazardStateAfter(chosen, state))).toBe(chosen);
  }
});

test('a hazard is overdue from the day after its deadline, while the company has to act', () => {
  expect(hazardOverdueDays('open', '2026-02-28', '2026-02-28')).toBe(0);
  expect(hazardOverdueDays('open', '2026-02-28', '2026-03-01')).toBe(1);
  expect(states.filter((state) => hazardOverdueDays(state, '2026-02-28', '2026-03-18'))).toEqual([
    'open',
    'returned',
  ]);
});
