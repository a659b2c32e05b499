import { forwardRef, useImperativeHandle, useRef, type ReactNode } from 'react';
import { rootOf, withoutRoot, type RootProps } from '../host/rootProps.ts';
import { useWording } from '../theme/wording.tsx';
import { Choice } from './Choice.ts';
import type { ControlProps } from './control.ts';

export interface CheckboxProps extends RootProps, Omit<ControlProps<boolean>, 'value'> {
  /** `'mixed'` is for a group that is partly checked; a click then checks all of it. */
  value: boolean | 'mixed';
  /** Keeps the full colour and the focus, but ignores clicks. @default false */
  readOnly?: boolean;
  /** A tooltip, such as why it is disabled. @default none */
  title?: string;
  /** The label. Without it, give an `aria-label`. */
  children?: ReactNode;
}

export const Checkbox = forwardRef<HTMLInputElement, CheckboxProps>(function Checkbox(
  { value, onValueChange, readOnly, title, children, ...rest },
  ref,
) {
  const say = useWording();
  const own = useRef<HTMLInputElement | null>(null);
  useImperativeHandle(ref, () => own.current as HTMLInputElement, []);
  // `indeterminate` is a property only, and a click clears it.
  const showMixed = (input: HTMLInputElement | null) => {
    if (input) input.indeterminate = value === 'mixed';
  };
  return (
    <Choice
      {...rootOf(rest)}
      title={say(title)}
      data-locked={readOnly || rest.disabled || undefined}
    >
      <input
        {...withoutRoot(rest)}
        aria-label={say(rest['aria-label'])}
        ref={(input) => {
          showMixed(input);
          own.current = input;
        }}
        type="checkbox"
        checked={value === true}
        aria-readonly={readOnly}
        onChange={({ target }) => (readOnly ? showMixed(target) : onValueChange(value !== true))}
      />
      {say(children)}
    </Choice>
  );
});
