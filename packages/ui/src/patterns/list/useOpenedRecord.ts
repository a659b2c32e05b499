import { useControlled } from '../../foundation/state/useControlled.ts';
import { useStable } from '../../foundation/state/useStable.ts';

/** Lets a host link to one record of a list. */
export interface OpenedRecordProps {
  /** The record whose detail is open; null for none. @default left to the widget */
  openedId?: string | null;
  /** Called when a record is opened, and with null when it is closed. */
  onOpenedIdChange?(id: string | null): void;
}

/** The open record's id, and a setter that keeps its identity. */
export function useOpenedRecord({ openedId, onOpenedIdChange }: OpenedRecordProps) {
  const [id, setId] = useControlled<string | null>(openedId, null, onOpenedIdChange);
  return [id, useStable((next: string | null) => next !== id && setId(next))] as const;
}
