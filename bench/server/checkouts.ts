import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/run.js';
import { CACHE } from './storedParks.ts';

/** The folder of an earlier commit, installed and built by its own scripts. */
export function builtCheckout(commit: string): string {
  const git = (...words: string[]) => execFileSync('git', words, { cwd: root, maxBuffer: 2 ** 30 });
  const hash = String(git('rev-parse', '--verify', `${commit}^{commit}`)).trim();
  const cwd = join(CACHE, 'commits', hash);
  if (!existsSync(join(cwd, 'node_modules'))) {
    mkdirSync(cwd, { recursive: true });
    execFileSync('tar', ['x'], { cwd, input: git('archive', hash) });
  }
  execFileSync(process.execPath, ['scripts/setup.js', 'build'], { cwd });
  return cwd;
}
