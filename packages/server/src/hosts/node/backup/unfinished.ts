// A restore that is cut short leaves an empty database, which would pass for a new park.
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { flushFolder } from '../diskFiles.ts';

const markIn = (directory: string) => join(directory, 'restore-unfinished');

export const isRestoreUnfinished = (directory: string): boolean => existsSync(markIn(directory));

export async function markRestoreBegun(directory: string): Promise<void> {
  await mkdir(directory, { recursive: true, mode: 0o700 });
  await writeFile(markIn(directory), '', { flush: true });
  await flushFolder(directory);
}

export const markRestoreEnded = (directory: string): Promise<void> =>
  rm(markIn(directory), { force: true });
