import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/run.js';

const read = (path) => readFileSync(path, 'utf8');
const anchorsOf = (path) =>
  Array.from(read(path).matchAll(/^#+ (.*)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} -]/gu, '')
      .replaceAll(' ', '-'),
  );

test('every link in the docs leads to a page and a heading that exist', () => {
  const pages = execFileSync('git', ['ls-files', '*.md'], { cwd: root, encoding: 'utf8' })
    .trim()
    .split('\n');
  const broken = pages.flatMap((page) =>
    Array.from(read(join(root, page)).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)).flatMap(
      ([link, path, anchor]) => {
        const target = path ? join(root, dirname(page), path) : join(root, page);
        return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor))
          ? []
          : `${page} ${link}`;
      },
    ),
  );
  expect(broken).toEqual([]);
});
