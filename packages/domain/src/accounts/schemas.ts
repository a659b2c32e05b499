import { boolean, object, string, type ObjectSchema } from 'yup';
import { optionalText, requiredText } from '../validation/fields.ts';
import type { Credentials, PasswordChange, PasswordProof } from './calls.ts';
import { isValidPassword, PASSWORD_MISMATCH_MESSAGE, PASSWORD_RULE_MESSAGE } from './password.ts';

const CODE_MESSAGE = '请填写6位验证码';
const CODE = /^\d{6}$/;

const newPassword = () =>
  string()
    .required(PASSWORD_RULE_MESSAGE)
    .test('password', PASSWORD_RULE_MESSAGE, (value) => isValidPassword(value ?? ''));

const typedPassword = () => string().max(128, '密码过长');

export const credentialsSchema: ObjectSchema<Credentials> = object({
  username: requiredText('账号', 64),
  password: typedPassword().required('请输入密码'),
  captcha: optionalText('图形验证码', 16),
  checkKey: optionalText('图形验证码', 64),
  remember: boolean(),
});

export const passwordChangeSchema: ObjectSchema<PasswordChange> = object({
  password: newPassword(),
  verificationCode: string().matches(CODE, { message: CODE_MESSAGE, excludeEmptyString: true }),
  oldPassword: typedPassword(),
});

/** The dialog's form: the change itself, the password again, and the proof that is asked for. */
export const passwordFormSchema = (proof: PasswordProof) =>
  object({
    password: newPassword(),
    confirmation: string()
      .required(PASSWORD_RULE_MESSAGE)
      .test('same', PASSWORD_MISMATCH_MESSAGE, (value, { parent }) => value === parent.password),
    verificationCode:
      proof === 'oldPassword'
        ? string()
        : string().required(CODE_MESSAGE).matches(CODE, CODE_MESSAGE),
    oldPassword: proof === 'oldPassword' ? typedPassword().required('请输入当前密码') : string(),
  });
