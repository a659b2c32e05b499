import { useContext, useEffect, useRef, useState } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { useStable } from '../../foundation/state/useStable.ts';
import { mergeEdits, same, type OutsideChange } from './mergeEdits.ts';
import { RenewalContext, type Renewal } from './Renewable.tsx';

/** For a host that reloads its list without a sign of having done so. */
const PATIENCE_MS = 10_000;

/** Gives a function that fetches the record again. It gives undefined if the list has lost it. */
function useFetchAgain(renewal: Renewal | null) {
  const list = typeof renewal?.from === 'object' ? renewal.from : undefined;
  const onLoaded = useRef<() => void>(undefined);
  useEffect(() => {
    if (!list?.loading) onLoaded.current?.();
  }, [list?.loading, list?.page?.rows]);
  const rowOf = useStable((id: string) => list?.page?.rows.find((row) => row.id === id));

  return async ({ record, from }: Renewal) => {
    if (typeof from === 'function') return from(record.id);
    // A host with a query cache has usually refreshed its list after the refusal.
    const row = rowOf(record.id);
    if (row && !same(row, record) && !from.loading) return row;
    if (from.reload)
      await new Promise<void>((resolve) => {
        onLoaded.current = resolve;
        setTimeout(resolve, PATIENCE_MS);
        from.reload?.();
      });
    return rowOf(record.id);
  };
}

export interface Renewed {
  changes: ReadonlyMap<string, OutsideChange>;
  /** The newer record was out of reach, so saving again replaces it unseen. */
  unseen: boolean;
}

/** The way on from a version conflict, in a form that stands inside a `Renewable`. */
export function useRenewal<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  initial: Record<string, unknown>,
) {
  const renewal = useContext(RenewalContext);
  const fetchAgain = useFetchAgain(renewal);
  const read = useRef(initial);
  const [fetched, setFetched] = useState<{ unseen: boolean }>();
  const [renewed, setRenewed] = useState<Renewed>();

  // The newer record reaches the form as `initial`, in the render that follows the fetch.
  const merge = useStable((unseen: boolean) => {
    const { values, changes } = mergeEdits(read.current, form.getValues(), initial);
    read.current = initial;
    form.reset(values as Values);
    setRenewed({ changes, unseen });
  });
  useEffect(() => {
    if (fetched) merge(fetched.unseen);
  }, [fetched, merge]);

  async function renew(from: Renewal, version: number) {
    const newer = await fetchAgain(from);
    const unseen = !newer || same(newer, from.record);
    const outdated = { ...from.record, version };
    from.replace(unseen ? outdated : newer);
    setFetched({ unseen });
  }

  return { renewed, renew: renewal && ((version: number) => renew(renewal, version)) };
}
