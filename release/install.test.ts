import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { signedIn } from '../scenarios/testing/browser.ts';
import { sample, scratchDirectory, serve } from '../scenarios/testing/program.ts';
import { root } from '../scripts/run.js';
import { command, install } from './testing/outside.ts';

const sources = {
  async tarball(away) {
    const printed = await command(root, ['npm', 'pack', '--silent', '--pack-destination', away]);
    return join(away, printed.trim().split('\n').at(-1));
  },
  /** npm installs the last commit, not the working tree. */
  git: async () => `git+${pathToFileURL(root).href.replace(/\/$/, '')}`,
};

test.each(Object.keys(sources))(
  'installed from its %s, the package serves the demo park, reads a sheet and draws a notice',
  { timeout: 900_000 },
  async (source) => {
    const away = scratchDirectory();
    writeFileSync(join(away, 'package.json'), '{}');
    await install(away, await sources[source](away));
    const { url } = await serve(join(away, 'data'), {
      program: join(away, 'node_modules/.bin/biopark'),
    });

    const { page, open, press, chooseFile, sees, download } = await signedIn(url, 'finance');
    await open('水费账单');
    await press('导入');
    await chooseFile(sample('water/title-merged-total.xlsx'));
    await press('确认导入');
    await sees('导入成功：新增 8 条');
    expect((await download('导出')).suggestedFilename()).toMatch(/\.xlsx$/);

    await page.goto('bill/rent?periodKey=20');
    const notice = page.getByRole('row').filter({ hasText: '通知单' }).first();
    expect((await download('通知单', notice)).suggestedFilename()).toMatch(/\.pdf$/);
  },
);
