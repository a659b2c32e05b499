import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../scripts/run.js';
import { biopark, sample, scratchDirectory, serve } from './testing/program.ts';

const BACKUP = sample('parks/0.1.0/park.backup');

/** Starts a command, and signals it as soon as it has begun to write. */
async function interrupt(args, signal, hasBegun) {
  const command = spawn(process.execPath, [join(root, 'bin/biopark.js'), ...args], {
    env: { ...process.env, DATABASE_URL: '' },
  });
  const ended = once(command, 'exit');
  while (!hasBegun() && command.exitCode === null) await setImmediate();
  command.kill(signal);
  return ended;
}

test('a demo park is refused without --demo, with the way to start a real one', async () => {
  const data = scratchDirectory();
  await biopark(['restore', BACKUP, '--data', data]);
  const env = { BIOPARK_SMS_WEBHOOK: 'http://127.0.0.1:9/sms' };
  expect(await biopark(['serve', '--port', '0', '--data', data], env)).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/演示园区[^]*serve --data <新目录>/),
  });
});

test('a first start on a busy port keeps the one-time password for the next', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => other.close());
  await once(other, 'listening');
  const data = scratchDirectory();
  const refused = await biopark(['serve', '--port', String(other.address().port), '--data', data]);
  expect(refused).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('已被占用'),
  });
  expect((await serve(data, { flags: [] })).output).toContain('一次性密码');
});

test.for(['SIGINT', 'SIGKILL'])(
  'a restore ended by %s starts no empty park, and can be repeated',
  async (signal) => {
    const data = scratchDirectory();
    const restoring = ['restore', BACKUP, '--data', data];
    await interrupt(restoring, signal, () => existsSync(join(data, 'park.db')));
    expect(await biopark(['serve', '--port', '0', '--data', data])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('重新运行 biopark restore'),
    });
    expect((await biopark(restoring)).code).toBe(0);
    expect((await serve(data)).output).toContain('演示账号');
  },
);

test('an interrupted backup leaves no file, and the next clears what a killed one left', async () => {
  const [data, folder] = [scratchDirectory(), scratchDirectory()];
  await biopark(['restore', BACKUP, '--data', data]);
  const backingUp = ['backup', join(folder, 'park.backup'), '--data', data];
  await interrupt(backingUp, 'SIGINT', () => readdirSync(folder).length > 0);
  expect(readdirSync(folder).filter((name) => name !== 'park.backup')).toEqual([]);

  writeFileSync(join(folder, `park.backup.${2 ** 22 + 1}.partial`), 'cut short');
  expect((await biopark(backingUp)).code).toBe(0);
  expect(readdirSync(folder)).toEqual(['park.backup']);
});
