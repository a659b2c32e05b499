import type { StoredFile } from '@biopark/domain/internal';
import { useInsertionEffect, useRef } from 'react';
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
) {
  const [files, setFiles] = useControlled(value, defaultValue, onValueChange);
  const awaited = useRef<StoredFile[][]>([]);
  const key = keyOf(files);
  useInsertionEffect(() => {
    const returned = awaited.current.findIndex((sent) => keyOf(sent) === key);
    awaited.current = returned < 0 ? [] : awaited.current.slice(returned + 1);
  }, [key]);

  const newest = useStable(() => awaited.current.at(-1) ?? files);
  const change = useStable((edit: (files: StoredFile[]) => StoredFile[]) => {
    const next = edit(newest());
    awaited.current.push(next);
    setFiles(next);
  });
  return { files, newest, change };
}
