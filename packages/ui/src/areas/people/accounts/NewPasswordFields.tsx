import { PasswordInput } from '../../../foundation/inputs/PasswordInput.tsx';
import { Field } from '../../../patterns/form/Field.tsx';

/** A form's `password`. */
export const NewPasswordField = ({ label, hint }: { label: string; hint?: string }) => (
  <Field
    name="password"
    label={label}
    required
    hint={hint}
    input={PasswordInput}
    autoComplete="new-password"
    placeholder="6-20位，包含字母和数字"
  />
);

/** A form's `password`, and the field in which it is typed again. */
export const NewPasswordFields = ({
  label = '新密码',
  again = 'confirmation',
}: {
  label?: string;
  again?: string;
}) => (
  <>
    <NewPasswordField label={label} />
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
