import { useEffect } from 'react';
import { useLoad } from '../../foundation/state/useLoad.ts';
import { useEnvironment, type ResolveFile } from '../../foundation/theme/environment.ts';

/** Fetches a stored file, and gives it an address that lasts while the component does. */
export function useStoredFile(id: string, ownResolver: ResolveFile | undefined) {
  const inherited = useEnvironment().resolveFile;
  const resolveFile = ownResolver ?? inherited;
  const { data, error, reload } = useLoad(id, async (signal) => {
    if (!resolveFile) throw new Error('无法读取文件');
    const blob = await resolveFile(id, { signal });
    signal.throwIfAborted();
    return { blob, url: URL.createObjectURL(blob) };
  });
  useEffect(() => () => data && URL.revokeObjectURL(data.url), [data]);
  return { data: data?.blob, url: data?.url, error, reload };
}
