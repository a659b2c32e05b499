import { useEffect, useState } from 'react';
import { useStable } from './useStable.ts';

export interface Loaded<Data> {
  /** The last answer. It stays while the next one loads. */
  data: Data | undefined;
  loading: boolean;
  error: unknown;
  reload(): void;
}

/** Loads whenever `key` changes. An answer that has been overtaken is dropped. */
export function useLoad<Data>(
  key: string,
  load: (signal: AbortSignal) => Promise<Data>,
): Loaded<Data> {
  const [attempt, setAttempt] = useState(0);
  const [answer, setAnswer] = useState<{ request?: string; data?: Data; error?: unknown }>({});
  const request = `${attempt}:${key}`;
  const start = useStable(load);

  useEffect(() => {
    const controller = new AbortController();
    const settle = (outcome: { data?: Data; error?: unknown }) =>
      controller.signal.aborted || setAnswer({ request, ...outcome });
    start(controller.signal).then(
      (data) => settle({ data }),
      (error: unknown) => settle({ error }),
    );
    return () => controller.abort();
  }, [request, start]);

  const loading = answer.request !== request;
  return {
    data: answer.data,
    loading,
    error: loading ? undefined : answer.error,
    reload: () => setAttempt((count) => count + 1),
  };
}
