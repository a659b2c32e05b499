import { mkdir, open, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FileStorage } from '../../platform/backend/services.ts';

const uploadsIn = (dataDirectory: string) => join(dataDirectory, 'uploads');

/** Whether a name is one that the server could have given a file. */
export const isFileId = (name: string): boolean => /^[\w-]+$/.test(name);

const unlessMissing = (error: NodeJS.ErrnoException) => {
  if (error.code === 'ENOENT') return undefined;
  throw error;
};

/** A new file's name survives a power loss only once its folder is flushed, which Windows cannot do. */
export async function flushFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}

export interface DiskFiles extends FileStorage {
  ids(): Promise<string[]>;
}

/** Files are stored under their ids, which the server makes; no user's text reaches a path. */
export function diskFiles(dataDirectory: string): DiskFiles {
  const directory = uploadsIn(dataDirectory);
  const remove = (id: string) => rm(join(directory, id), { force: true });
  return {
    async put(id, bytes) {
      await mkdir(directory, { recursive: true });
      await writeFile(join(directory, id), bytes, { flush: true }).catch(async (error: unknown) => {
        await remove(id);
        throw error;
      });
      await flushFolder(directory);
    },
    get: (id) => readFile(join(directory, id)).catch(unlessMissing),
    ids: async () => ((await readdir(directory).catch(unlessMissing)) ?? []).filter(isFileId),
    remove,
  };
}
