// A backup is gzipped JSON, one entry a line, so that neither side ever holds it whole.
import { createReadStream, createWriteStream } from 'node:fs';
import { readdir, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline as connect } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { OperatorError } from '../../../platform/backend/refusal.ts';
import { flushFolder } from '../diskFiles.ts';

export const FORMAT = 1;
const NEWLINE = 0x0a;

export interface Contents {
  rows: number;
  files: number;
}

export interface Head {
  entry: 'biopark-backup';
  format: number;
  createdAt: string;
  /** They say which tables and columns the rows are for. */
  migrations: string[];
}

export type Entry =
  | Head
  | { entry: 'rows'; table: string; columns: string[]; rows: unknown[][] }
  | { entry: 'file'; id: string; base64: string }
  | ({ entry: 'end' } & Contents);

export const damaged = (path: string): OperatorError =>
  new OperatorError(`“${path}”不是 biopark 的备份，或已损坏`);

/** A backup that is under way writes all the time. */
const ABANDONED_MS = 24 * 60 * 60_000;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

/** Removes what backups that were killed left beside `path`. Another name's may be another machine's, so it gets a day. */
async function removeAbandoned(path: string): Promise<void> {
  for (const name of await readdir(dirname(path))) {
    const [, target, pid] = /^(.+)\.(\d+)\.partial$/.exec(name) ?? [];
    if (!pid || isRunning(Number(pid))) continue;
    const partial = join(dirname(path), name);
    const isOld = async () => Date.now() - (await stat(partial)).mtimeMs > ABANDONED_MS;
    if (target === basename(path) || ((await isOld()) && (await headOf(partial).catch(() => null))))
      await rm(partial, { force: true });
  }
}

/** The file gets its name only once it is whole and on the disk. */
export async function writeArchive(
  path: string,
  entries: AsyncIterable<Entry>,
  signal?: AbortSignal,
): Promise<void> {
  await removeAbandoned(path);
  const partial = `${path}.${process.pid}.partial`;
  async function* lines() {
    for await (const entry of entries) yield `${JSON.stringify(entry)}\n`;
  }
  try {
    await pipeline(lines, createGzip(), createWriteStream(partial, { mode: 0o600, flush: true }), {
      signal,
    });
    await rename(partial, path);
    await flushFolder(dirname(path));
  } finally {
    await rm(partial, { force: true });
  }
}

/** Damage shows at the latest after the last entry, when gzip's checksum is read. */
export async function* readArchive(path: string): AsyncGenerator<Entry, void> {
  const unpacked = connect(createReadStream(path), createGunzip(), () => undefined);
  let line: Buffer[] = [];
  try {
    for await (const chunk of unpacked as AsyncIterable<Buffer>) {
      let start = 0;
      for (let end; (end = chunk.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
        yield JSON.parse(Buffer.concat([...line, chunk.subarray(start, end)]).toString()) as Entry;
        line = [];
      }
      line.push(chunk.subarray(start));
    }
  } catch (error) {
    throw (error as NodeJS.ErrnoException).syscall
      ? new OperatorError(`无法读取文件“${path}”，请检查路径和权限`)
      : damaged(path);
  }
}

export async function headOf(path: string): Promise<Head> {
  for await (const first of readArchive(path)) {
    if (first?.entry === 'biopark-backup') return first;
    break;
  }
  throw damaged(path);
}
