import type { Subject } from '../platform/backend/tables.ts';
import { randomHex } from '../platform/db/ids.ts';
import { insertRow } from '../platform/db/rows.ts';
import { paintPng, type Rgb } from '../platform/files/paintPng.ts';
import type { DemoPark } from './demoPark.ts';

const COLOURS: Rgb[] = [
  [15, 118, 110],
  [29, 78, 216],
  [126, 34, 206],
  [180, 83, 9],
  [190, 18, 60],
];
const SIZE = 96;

/** Stores a plain emblem as a file of a record, and gives the file's id. */
export async function storeEmblem(
  { db, services, random, now }: DemoPark,
  name: string,
  subject: Subject,
  subjectId: string,
): Promise<string> {
  const colour = random.pick(COLOURS);
  const petals = random.between(3, 7);
  const bytes = paintPng(SIZE, SIZE, (x, y) => {
    const [dx, dy] = [x - SIZE / 2, y - SIZE / 2];
    const radius = Math.hypot(dx, dy);
    const depth = Math.min(radius - 9, 27 + 6 * Math.cos(petals * Math.atan2(dy, dx)) - radius);
    const white = Math.max(0, Math.min(1, depth / 1.5));
    return colour.map((channel) => channel + (255 - channel) * white) as [number, number, number];
  });
  const id = randomHex(16);
  await services.files.put(id, bytes);
  await insertRow(db, 'files', {
    id,
    name,
    size: bytes.length,
    subject,
    subjectId,
    createdAt: now.toISOString(),
  });
  return id;
}
