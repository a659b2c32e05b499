import { expect, test } from 'vitest';
import { partsOf } from './partsOf.ts';

test('rows whose answer was lost go again as they went, and the rest in parts', () => {
  const rows = [
    { id: 'a' },
    { id: 'b', attempt: 'push.1' },
    { id: 'c', attempt: 'delete.1' },
    { id: 'd', attempt: 'push.1' },
    { id: 'e' },
  ];
  const parts = partsOf(rows, 'push', 2).map((part) => part.map(({ id }) => id).join(''));
  expect(parts).toEqual(['bd', 'ac', 'e']);
});
