import { PasswordInput } from '../../../foundation/inputs/PasswordInput.tsx';
import { Field } from '../../../patterns/form/Field.tsx';

/** A form's `password`. */
export const NewPasswordField = ({
  label,
  hint,
  required = true,
  rule = '6-20位，包含字母和数字',
}: {
  label: string;
  required?: boolean;
  hint?: string;
  rule?: string;
}) => (
  <Field
    name="password"
    label={label}
    required={required}
    hint={hint}
    input={PasswordInput}
    autoComplete="new-password"
    placeholder={rule}
  />
);

/** A form's `password`, and the field in which it is typed again. */
export const NewPasswordFields = ({
  label = '新密码',
  again = 'confirmation',
  rule,
}: {
  label?: string;
  again?: string;
  /** The rule in words. */
  rule?: string;
}) => (
  <>
    <NewPasswordField label={label} rule={rule} />
    <Field
      name={again}
      label="确认密码"
      required
      input={PasswordInput}
      autoComplete="new-password"
      placeholder={`再次填写${label}`}
    />
  </>
);
