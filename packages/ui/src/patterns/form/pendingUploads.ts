import { createContext, useContext, useEffect, useId } from 'react';

/** The upload slots of a form that still have files on the way or failed. */
export const PendingUploads = createContext<Set<string> | null>(null);

/** Keeps the surrounding form from being submitted without the files that the user chose. */
export function useHoldsForm(holding: boolean): void {
  const slots = useContext(PendingUploads);
  const id = useId();
  useEffect(() => {
    if (holding) slots?.add(id);
    return () => void slots?.delete(id);
  }, [holding, slots, id]);
}
