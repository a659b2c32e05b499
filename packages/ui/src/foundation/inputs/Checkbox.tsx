import type { ReactNode } from 'react';
import { Worded } from '../theme/wording.tsx';
import { Choice } from './Choice.ts';
import type { ControlProps } from './control.ts';

export interface CheckboxProps extends Omit<ControlProps<boolean>, 'value'> {
  /** `'mixed'` is for a group that is partly checked; a click then checks all of it. */
  value: boolean | 'mixed';
  /** Keeps the full colour and the focus, but ignores clicks. @default false */
  readOnly?: boolean;
  /** A tooltip, such as why it is disabled. @default none */
  title?: string;
  /** The label. Without it, give an `aria-label`. */
  children?: ReactNode;
}

export function Checkbox({
  value,
  onValueChange,
  readOnly,
  title,
  children,
  ...rest
}: CheckboxProps) {
  // `indeterminate` is a property only, and a click clears it.
  const showMixed = (input: HTMLInputElement | null) => {
    if (input) input.indeterminate = value === 'mixed';
  };
  return (
    <Choice title={title} data-locked={readOnly || rest.disabled || undefined}>
      <input
        {...rest}
        ref={showMixed}
        type="checkbox"
        checked={value === true}
        aria-readonly={readOnly}
        onChange={({ target }) => (readOnly ? showMixed(target) : onValueChange(value !== true))}
      />
      <Worded>{children}</Worded>
    </Choice>
  );
}
