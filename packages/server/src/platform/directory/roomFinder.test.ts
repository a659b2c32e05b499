import { expect, test } from 'vitest';
import { roomFinderAmong } from './roomFinder.ts';

const find = roomFinderAmong(
  [
    '东/1栋/101',
    '东/1栋/102',
    '东/2栋/101',
    '东/2栋/102',
    '东/2栋/1101',
    '东/2栋/305',
    '东/A1栋/A1-0101',
    '东/研发楼/201',
    '西/研发楼/201',
  ].map((id) => {
    const [region, building, number] = id.split('/');
    return { id, region, building, number, floor: 1, area: null, companyId: null };
  }),
);

test.each([
  ['305', {}, ['东/2栋/305']],
  ['1101', {}, ['东/2栋/1101']],
  ['101', { building: '2栋' }, ['东/2栋/101']],
  ['101 102', { building: '1号楼' }, ['东/1栋/101', '东/1栋/102']],
  ['1栋101', {}, ['东/1栋/101']],
  ['１幢 101室', {}, ['东/1栋/101']],
  ['1-101', {}, ['东/1栋/101']],
  ['1 101', {}, ['东/1栋/101']],
  ['1栋-101、102', {}, ['东/1栋/101', '东/1栋/102']],
  ['1栋 101/102', {}, ['东/1栋/101', '东/1栋/102']],
  ['1栋101，2栋101；102、102', {}, ['东/1栋/101', '东/2栋/101', '东/2栋/102']],
  ['1栋101、2栋305', { building: '1栋、2栋' }, ['东/1栋/101', '东/2栋/305']],
  ['a1-0101', { building: 'A1栋', region: '孵化园' }, ['东/A1栋/A1-0101']],
  ['研发楼201', { region: '西区' }, ['西/研发楼/201']],
  ['西区 研发楼 201', {}, ['西/研发楼/201']],
])('%s with %o is found', (text, hints, ids) => {
  expect(find(text, hints).rooms?.map(({ id }) => id)).toEqual(ids);
});

test.each([
  ['101', {}, 'ambiguous', '“101”在1栋、2栋都有，请写明楼栋'],
  ['305、102', {}, 'ambiguous', '“102”在1栋、2栋都有'],
  ['201', { building: '研发楼' }, 'ambiguous', '请写明区域和楼栋'],
  ['1栋101、305', {}, 'unknown', '“305”不是已登记的房间'],
  ['2栋101', { building: '1栋' }, 'unknown', '不是已登记的房间'],
  ['305', { building: '9栋' }, 'unknown', '楼栋“9栋”'],
  ['1栋', {}, 'unknown', '不是已登记的房间'],
  ['101-102', { building: '1栋' }, 'unknown', '不是已登记的房间'],
  ['、', {}, 'unknown', '不是已登记的房间'],
])('%s with %o is %s', (text, hints, outcome, problem) => {
  const { candidates = [], ...match } = find(text, hints);
  expect(match).toEqual({ outcome, problem: expect.stringContaining(problem) });
  expect(candidates).toHaveLength(outcome === 'ambiguous' ? 2 : 0);
});
