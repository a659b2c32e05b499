import { expect, test } from 'vitest';
import { planRooms } from './floorPlans.ts';

test.each([40, 120, 2000])('a demo park of %i companies is believably full', (companies) => {
  const rooms = planRooms(companies);
  const area = (some) => some.reduce((sum, room) => sum + room.area, 0);
  const rate = area(rooms.filter(({ tenant }) => tenant !== undefined)) / area(rooms);
  expect(rate).toBeGreaterThan(0.83);
  expect(rate).toBeLessThan(0.95);
  expect(new Set(rooms.map(({ number }) => number)).size).toBe(rooms.length);
  expect(rooms.slice(0, 8).map(({ number }) => number)).toEqual(
    [...'ABCDEFHK'].map((letter) => `${letter}1-0101`),
  );
});
