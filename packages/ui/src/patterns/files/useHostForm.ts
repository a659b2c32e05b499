import { useEffect, type RefObject } from 'react';
import { useStable } from '../../foundation/state/useStable.ts';

/** Tells a host when a slot is busy, and the slot when the native form around it is reset. */
export function useHostForm(
  slot: RefObject<HTMLElement | null>,
  busy: boolean,
  onBusyChange: ((busy: boolean) => void) | undefined,
  onReset: () => void,
): void {
  const report = useStable((now: boolean) => onBusyChange?.(now));
  useEffect(() => {
    if (!busy) return undefined;
    report(true);
    return () => report(false);
  }, [busy, report]);

  const reset = useStable(onReset);
  useEffect(() => {
    function hear({ target, defaultPrevented }: Event) {
      if (!defaultPrevented && target === slot.current?.closest('form')) reset();
    }
    // On the window, so that the host's handlers have had their say.
    addEventListener('reset', hear);
    return () => removeEventListener('reset', hear);
  }, [slot, reset]);
}
