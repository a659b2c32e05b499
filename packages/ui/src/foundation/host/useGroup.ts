import { useImperativeHandle, useRef, type FocusEvent, type ForwardedRef } from 'react';

const CONTROL = ':is(input:not([hidden]), button):enabled';

/**
 * Makes several controls one input to a host's form: `focus()` on the outer element goes to the
 * first of them, and `onBlur` waits until the focus has left them all.
 */
export function useGroup(
  forwarded: ForwardedRef<HTMLDivElement>,
  onBlur?: () => void,
  first = CONTROL,
) {
  const ref = useRef<HTMLDivElement>(null);
  useImperativeHandle(forwarded, () => {
    const group = ref.current as HTMLDivElement;
    const value = (options?: FocusOptions) =>
      (group.querySelector<HTMLElement>(first) ?? group.querySelector<HTMLElement>(CONTROL))?.focus(
        options,
      );
    // Assigning would call the setter that some tools put on the prototype, and change every element.
    return Object.defineProperty(group, 'focus', { value, configurable: true });
  }, [first]);
  return {
    ref,
    onBlur({ currentTarget, target, relatedTarget }: FocusEvent) {
      if (currentTarget.contains(target) && !currentTarget.contains(relatedTarget)) onBlur?.();
    },
  };
}
