import type { FileStorage } from '../backend/services.ts';

export const memoryFiles = (contents = new Map<string, Uint8Array>()): FileStorage => ({
  put: async (id, bytes) => void contents.set(id, bytes),
  get: async (id) => contents.get(id),
  remove: async (id) => void contents.delete(id),
});
