import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';

/** @typedef {{ id: string, label: string, change: 'added' | 'removed' | 'changed', pixels?: number }} Change */

/** Pads a picture, so that two of different sizes can be compared. @param {PNG} picture @param {number} width @param {number} height */
function padded(picture, width, height) {
  const canvas = new PNG({ width, height });
  PNG.bitblt(picture, canvas, 0, 0, picture.width, picture.height);
  return canvas.data;
}

/**
 * Compares `before/` with `after/` in the folder, and draws each difference into `difference/`.
 * @param {string} folder
 * @param {Map<string, string>} labels Each story's name, by id.
 * @returns {Change[]}
 */
export function compare(folder, labels) {
  mkdirSync(join(folder, 'difference'), { recursive: true });
  return [...labels].flatMap(([id, label]) => {
    const [before, after] = ['before', 'after']
      .map((side) => join(folder, side, `${id}.png`))
      .map((path) => existsSync(path) && PNG.sync.read(readFileSync(path)));
    if (!before || !after)
      return /** @type {Change} */ ({ id, label, change: after ? 'added' : 'removed' });

    const width = Math.max(before.width, after.width);
    const height = Math.max(before.height, after.height);
    const difference = new PNG({ width, height });
    const [a, b] = [padded(before, width, height), padded(after, width, height)];
    const pixels = pixelmatch(a, b, difference.data, width, height, { threshold: 0.02 });
    if (pixels === 0) return [];
    writeFileSync(join(folder, 'difference', `${id}.png`), PNG.sync.write(difference));
    return { id, label, change: 'changed', pixels };
  });
}
