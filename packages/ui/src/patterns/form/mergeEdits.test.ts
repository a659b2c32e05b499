import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeEdits } from './mergeEdits.ts';

test('each side keeps what it alone changed, and the user wins a clash', () => {
  const { values, changes } = mergeEdits(
    { name: '甲', phone: '1', note: '', version: 1 },
    { name: '乙', phone: '1', note: '我的', version: 1 },
    { name: '甲', phone: '2', note: '他的', version: 2 },
  );
  expect(values).toEqual({ name: '乙', phone: '2', note: '我的', version: 2 });
  expect(changes.get('phone')).toEqual({ theirs: '2', clashes: false });
  expect(changes.get('note')).toEqual({ theirs: '他的', clashes: true });
  expect(changes.has('name')).toBe(false);
});

test('a chosen option is never half one and half the other', () => {
  const option = (value, label) => ({ company: { value, label } });
  expect(mergeEdits(option('1', '甲'), option('2', '甲'), option('1', '新名')).values).toEqual(
    option('2', '甲'),
  );
});

test('lines are matched by id, so both sides keep their additions, edits and removals', () => {
  const line = (id, text, state = 0) => ({ id, text, state });
  const { values } = mergeEdits(
    { lines: [line('a', '一'), line('b', '二'), line('c', '三')] },
    { lines: [line('a', '一改'), line('b', '二'), line('', '我的')] },
    { lines: [line('a', '一', 1), line('c', '三'), line('d', '他的')] },
  );
  expect(values.lines).toEqual([line('a', '一改', 1), line('', '我的'), line('d', '他的')]);
});

test('nothing that the user typed is lost', () => {
  const record = fc.record({ a: fc.string(), b: fc.string(), c: fc.array(fc.string()) });
  fc.assert(
    fc.property(record, record, record, (read, typed, newer) => {
      expect(mergeEdits(read, read, newer).values).toEqual(newer);
      const { values } = mergeEdits(read, typed, newer);
      for (const name of Object.keys(read)) {
        const edited = JSON.stringify(read[name]) !== JSON.stringify(typed[name]);
        expect(values[name]).toEqual((edited ? typed : newer)[name]);
      }
    }),
    { seed: 1 },
  );
});
