import { mkdtemp, open, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { uploadRules } from '@biopark/domain/internal';
import type { FastifyRequest } from 'fastify';
import type { Handler, UploadedFile } from '../../platform/backend/handler.ts';
import { invalidFields, Refusal } from '../../platform/backend/refusal.ts';
import { takingTurns, type InTurn } from '../../platform/backend/turns.ts';
import type { FileOnDisk } from '../node/importApart.ts';

const MAX_NAME_LENGTH = 255;
/** Room for a form's boundaries and headers around the file. */
const FORM_BYTES = 2 ** 16;
const FORM_LIMITS = { parts: 10, fieldSize: 1024 };

/**
 * Uploads reach the disk a step at a time, so that a hundred fill neither a turn of the event loop
 * nor Node's thread pool. A sender holds no turn between two steps, however slow it is.
 */
const inStep = takingTurns(2);

/** Gives the number of bytes. */
async function save(chunks: AsyncIterable<Buffer>, path: string): Promise<number> {
  const file = await inStep(() => open(path, 'a'));
  try {
    for await (const chunk of chunks) await inStep(() => file.appendFile(chunk));
    return (await file.stat()).size;
  } finally {
    await file.close();
  }
}

async function receive(
  request: FastifyRequest,
  handler: Handler,
  folder: () => Promise<string>,
): Promise<FileOnDisk | undefined> {
  if (!request.isMultipart()) return undefined;
  const { maxBytes, sizeMessage } = uploadRules[handler.accepts ?? 'attachment'];
  if (Number(request.headers['content-length']) > maxBytes + FORM_BYTES)
    throw invalidFields({ file: sizeMessage });
  const path = join(await inStep(folder), 'file');
  try {
    // The parser would wait for ever on a sender who has left.
    if (request.raw.destroyed) throw new Error('The sender hung up');
    const part = await request.file({
      limits: { ...FORM_LIMITS, fileSize: maxBytes },
      throwFileSizeLimit: false,
    });
    if (!part) return undefined;
    const size = await save(part.file, path);
    if (part.file.truncated) throw invalidFields({ file: sizeMessage });
    const name = part.filename.replaceAll('\0', '').slice(-MAX_NAME_LENGTH);
    return { name, path, size };
  } catch (error) {
    // The rest of the body must be read, or the connection's next call waits behind it for ever.
    request.raw.unpipe().resume();
    const ofDisk = ['open', 'write'].includes((error as NodeJS.ErrnoException).syscall ?? '');
    if (error instanceof Refusal || ofDisk) throw error;
    throw invalidFields({ file: '文件没有完整上传，请重试' });
  }
}

export interface Upload {
  /** Receives the file into a private folder, once. */
  onDisk(): Promise<FileOnDisk | undefined>;
  /** Waits for a turn, which it keeps until the call ends, and reads the file into memory. */
  inMemory(): Promise<UploadedFile | undefined>;
}

/** An upload waits on the disk, so neither many files nor a slow sender take the memory or a turn. */
export async function withUpload<Result>(
  request: FastifyRequest,
  handler: Handler,
  inTurn: InTurn,
  call: (upload: Upload) => Promise<Result>,
): Promise<Result> {
  let folder: string | undefined;
  let received: Promise<FileOnDisk | undefined> | undefined;
  const makeFolder = async () => (folder = await mkdtemp(join(tmpdir(), 'biopark-upload-')));
  const onDisk = () => (received ??= receive(request, handler, makeFolder));
  const answered: Promise<Result> = call({
    onDisk,
    async inMemory() {
      const file = await onDisk();
      if (!file) return undefined;
      await new Promise<void>((begin, refuse) => {
        inTurn(() => (begin(), answered)).catch(refuse);
      });
      return { name: file.name, bytes: await readFile(file.path) };
    },
  });
  try {
    return await answered;
  } finally {
    if (folder) await rm(folder, { recursive: true, force: true });
  }
}
