import { createWriteStream } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { uploadRules } from '@biopark/domain/internal';
import type { FastifyRequest } from 'fastify';
import type { Handler, UploadedFile } from '../../platform/backend/handler.ts';
import { invalidFields, Refusal } from '../../platform/backend/refusal.ts';
import type { InTurn } from '../../platform/backend/turns.ts';
import type { FileOnDisk } from '../node/importApart.ts';

const MAX_NAME_LENGTH = 255;
/** Room for a form's boundaries and headers around the file. */
const FORM_BYTES = 2 ** 16;
const FORM_LIMITS = { parts: 10, fieldSize: 1024 };

async function receive(
  request: FastifyRequest,
  handler: Handler,
  folder: () => Promise<string>,
): Promise<FileOnDisk | undefined> {
  if (!request.isMultipart()) return undefined;
  const { maxBytes, sizeMessage } = uploadRules[handler.accepts ?? 'attachment'];
  if (Number(request.headers['content-length']) > maxBytes + FORM_BYTES)
    throw invalidFields({ file: sizeMessage });
  const path = join(await folder(), 'file');
  try {
    const part = await request.file({
      limits: { ...FORM_LIMITS, fileSize: maxBytes },
      throwFileSizeLimit: false,
    });
    if (!part) return undefined;
    const disk = createWriteStream(path);
    await pipeline(part.file, disk);
    if (part.file.truncated) throw invalidFields({ file: sizeMessage });
    const name = part.filename.replaceAll('\0', '').slice(-MAX_NAME_LENGTH);
    return { name, path, size: disk.bytesWritten };
  } catch (error) {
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
