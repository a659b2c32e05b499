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
    group.focus = (options) =>
      (group.querySelector<HTMLElement>(first) ?? group.querySelector<HTMLElement>(CONTROL))?.focus(
        options,
      );
    return group;
  }, [first]);
  return {
    ref,
    onBlur({ currentTarget, target, relatedTarget }: FocusEvent) {
      if (currentTarget.contains(target) && !currentTarget.contains(relatedTarget)) onBlur?.();
    },
  };
}
