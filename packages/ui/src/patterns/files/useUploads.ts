import type { StoredFile } from '@biopark/domain/internal';
import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../../foundation/feedback/failure.ts';
import { useStable } from '../../foundation/state/useStable.ts';
import type { UploadFile } from '../../foundation/theme/environment.ts';

export interface Upload {
  key: number;
  file: File;
  progress: number;
  error?: string;
}

/** The files that are on their way or have failed. A stored one is handed to `onStored` and dropped. */
export function useUploads(
  upload: (...args: Parameters<UploadFile>) => Promise<StoredFile | undefined>,
  onStored: (file: StoredFile) => void,
) {
  const [uploads, setUploads] = useState<Upload[]>([]);
  const [controllers] = useState(() => new Map<number, AbortController>());
  const nextKey = useRef(0);
  const stored = useStable(onStored);
  useEffect(() => () => controllers.forEach((controller) => controller.abort()), [controllers]);

  const change = (key: number, changes: Partial<Upload>) =>
    setUploads((all) => all.map((item) => (item.key === key ? { ...item, ...changes } : item)));

  function cancel(key: number) {
    controllers.get(key)?.abort();
    controllers.delete(key);
    setUploads((all) => all.filter((item) => item.key !== key));
  }

  async function send({ key, file }: Upload) {
    const controller = new AbortController();
    controllers.set(key, controller);
    change(key, { progress: 0, error: undefined });
    try {
      const result = await upload(file, {
        signal: controller.signal,
        onProgress: (progress) => change(key, { progress }),
      });
      if (result && !controller.signal.aborted) stored(result);
      cancel(key);
    } catch (error) {
      change(key, { error: messageOf(error) });
    }
  }

  function add(files: File[]) {
    const added = files.map((file) => ({ key: nextKey.current++, file, progress: 0 }));
    setUploads((all) => [...all, ...added]);
    for (const item of added) void send(item);
  }

  const cancelAll = () => [...controllers.keys()].forEach(cancel);

  return { uploads, add, retry: send, cancel, cancelAll };
}
