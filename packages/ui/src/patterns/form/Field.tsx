import type { Option } from '@biopark/domain/internal';
import { useContext, useId, useImperativeHandle, type ComponentType } from 'react';
import { useController } from 'react-hook-form';
import type { ControlProps } from '../../foundation/inputs/control.ts';
import { TextInput, type TextInputProps } from '../../foundation/inputs/TextInput.tsx';
import { useWording } from '../../foundation/theme/wording.tsx';
import { FieldFrame, type FieldLook } from './FieldFrame.tsx';
import { OutsideChanges, remarkOn } from './outsideChanges.ts';

export type FieldProps<InputProps> = FieldLook & {
  /** The value's path in the form. */
  name: string;
  /** Any input with `value` and `onValueChange`. The other props go to it. @default TextInput */
  input?: ComponentType<InputProps>;
} & NoInfer<Omit<InputProps, keyof FieldLook | Exclude<keyof ControlProps<never>, 'disabled'>>>;

/** One field of a form: `<Field name="cost" label="费用" format="decimal" />`. */
export function Field<InputProps = TextInputProps>({
  name,
  label,
  required,
  hint,
  half,
  input,
  ...rest
}: FieldProps<InputProps>) {
  const { field, fieldState } = useController({ name });
  const id = useId();
  // A host's form focuses a field by its ref. This goes by the id, since not every input takes a ref.
  useImperativeHandle(field.ref, () => ({ focus: () => document.getElementById(id)?.focus() }), [
    id,
  ]);
  const say = useWording();
  const change = useContext(OutsideChanges)?.get(name);
  const Input = (input ?? TextInput) as ComponentType<ControlProps<unknown>>;
  return (
    <FieldFrame
      label={label}
      required={required}
      hint={hint}
      half={half}
      inputId={id}
      remark={change && remarkOn(say, change, (rest as { options?: Option[] }).options)}
      error={fieldState.error?.message}
    >
      {(wiring) => (
        <Input
          {...rest}
          {...wiring}
          name={name}
          value={field.value}
          onValueChange={field.onChange}
          onBlur={field.onBlur}
        />
      )}
    </FieldFrame>
  );
}
