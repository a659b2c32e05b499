import type { StoredFile } from '@biopark/domain/internal';
import { useEffect, useInsertionEffect, useRef } from 'react';
import { useControlled } from '../../foundation/state/useControlled.ts';
import { useStable } from '../../foundation/state/useStable.ts';

const keyOf = (files: readonly StoredFile[]) => JSON.stringify(files.map(({ id }) => id).sort());

/**
 * A slot's files. A host may hand a change back late, so each change builds on the last list that
 * was sent, until that list comes back or the host puts one of its own in its place.
 */
export function useFileList(
  value: StoredFile[] | undefined,
  defaultValue: StoredFile[],
  onValueChange: ((files: StoredFile[]) => void) | undefined,
  /** The host has emptied the list, which was not the echo of a removal. */
  onEmptied: () => void,
) {
  const [files, setFiles] = useControlled(value, defaultValue, onValueChange);
  const awaited = useRef<StoredFile[][]>([]);
  const key = keyOf(files);
  const fromHost = useRef(false);
  useInsertionEffect(() => {
    const returned = awaited.current.findIndex((sent) => keyOf(sent) === key);
    fromHost.current = returned < 0;
    awaited.current = returned < 0 ? [] : awaited.current.slice(returned + 1);
  }, [key]);
  const emptied = useStable(onEmptied);
  useEffect(() => {
    if (fromHost.current && key === keyOf([])) emptied();
  }, [key, emptied]);

  const newest = useStable(() => awaited.current.at(-1) ?? files);
  const change = useStable((edit: (files: StoredFile[]) => StoredFile[]) => {
    const next = edit(newest());
    awaited.current.push(next);
    setFiles(next);
  });
  return { files, newest, change };
}
