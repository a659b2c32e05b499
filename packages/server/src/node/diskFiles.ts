import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FileStorage } from '../backend/services.ts';

/** Files are stored under their ids, which the server makes; no user's text reaches a path. */
export const diskFiles = (directory: string): FileStorage => ({
  async put(id, bytes) {
    await mkdir(directory, { recursive: true });
    await writeFile(join(directory, id), bytes, { flush: true });
  },
  get: (id) =>
    readFile(join(directory, id)).catch((error: NodeJS.ErrnoException) => {
      if (error.code === 'ENOENT') return undefined;
      throw error;
    }),
});
