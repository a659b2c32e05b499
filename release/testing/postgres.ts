import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { root } from '../../scripts/run.js';

/** A PostgreSQL of the running test's own, which it may stop and start. */
export async function throwawayPostgres() {
  // It lives until its input closes, so it also ends when the test's process dies.
  const script = 'echo "ready $TEST_DATABASE_URL $TEST_DATABASE_CONTROL"; cat';
  const holder = spawn(join(root, '.ci/with-postgres'), ['sh', '-c', script], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const ended = once(holder, 'exit');
  onTestFinished(async () => {
    holder.stdin.end();
    await ended;
  });
  for await (const line of createInterface(holder.stdout)) {
    const [word, url, control] = line.split(' ');
    if (word !== 'ready') continue;
    return {
      env: { DATABASE_URL: url },
      crash: () => execFileSync(control, ['-m', 'immediate', 'stop']),
      start: () => execFileSync(control, ['start']),
    };
  }
  throw new Error('PostgreSQL did not start');
}
