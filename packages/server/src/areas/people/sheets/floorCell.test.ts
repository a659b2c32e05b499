import { expect, test } from 'vitest';
import { floorCell } from './floorCell.ts';

test.each([
  [
    3,
    [
      3,
      '3',
      '3层',
      '3楼',
      '3F',
      '３ｆ',
      'F3',
      'L3',
      '03',
      '3.0',
      '三层',
      '第三层',
      '地上3层',
      '3 層',
    ],
  ],
  [
    -1,
    [-1, '-1', '－1', 'B1', 'b1层', 'B1F', '-1F', '负一层', '負一樓', '负1', '地下1层', '地下一层'],
  ],
  [1, ['首层']],
  [10, ['十楼']],
  [12, ['十二层']],
  [21, ['二十一层']],
])('floor %i is read from %j', (value, cells) => {
  expect(cells.map((cell) => floorCell.read(cell, 0))).toEqual(cells.map(() => ({ value })));
});

test.each([0, 201, 'B10', 1.5, '1-2层', '3A', '夹层', '一二层', '十十', 'G'])(
  '%s is no floor',
  (cell) => {
    expect(floorCell.read(cell, 0).problem).toMatch(/楼层/);
  },
);
