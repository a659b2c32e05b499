import { array, boolean, number, object, string, type ObjectSchema } from 'yup';
import {
  choiceField,
  chosenOption,
  idField,
  mobileField,
  optionalId,
  optionalText,
  pagingFields,
  requiredText,
  versionField,
} from '../../../core/validation/fields.ts';
import { MAX_REJECTION_LENGTH } from '../../../core/workflow/review.ts';
import type { Credentials, PasswordChange, PasswordProof } from './calls.ts';
import { memberRoleCodes } from './grantableRoles.ts';
import { isValidPassword, PASSWORD_MISMATCH_MESSAGE, PASSWORD_RULE_MESSAGE } from './password.ts';
import type { RoleCode } from './roles.ts';

const CODE_MESSAGE = '请填写6位验证码';
const DAYS_MESSAGE = '请填写0-3650之间的整数';
const ROLE_MESSAGE = '请选择角色';
const CODE = /^\d{6}$/;

const sixDigits = () => string().required(CODE_MESSAGE).matches(CODE, CODE_MESSAGE);

/** What a new password must be. */
export interface PasswordRule {
  /** Whether the password is allowed. */
  test(password: string): boolean;
  /** Says the rule, to someone who has broken it. */
  message: string;
}

const usualRule: PasswordRule = { test: isValidPassword, message: PASSWORD_RULE_MESSAGE };

const newPassword = (rule = usualRule) =>
  string()
    .required(rule.message)
    .test('password', rule.message, (value) => rule.test(value ?? ''));

const passwordAgain = (whenEmpty = PASSWORD_RULE_MESSAGE) =>
  string()
    .required(whenEmpty)
    .test('same', PASSWORD_MISMATCH_MESSAGE, (value, { parent }) => value === parent.password);

const typedPassword = () => string().max(128, '密码过长');

const captchaFields = () => ({
  captcha: optionalText('图形验证码', 16),
  checkKey: optionalText('图形验证码', 64),
});

export const credentialsSchema: ObjectSchema<Credentials> = object({
  username: requiredText('账号', 64),
  password: typedPassword().required('请输入密码'),
  ...captchaFields(),
  remember: boolean(),
});

export const passwordChangeSchema: ObjectSchema<PasswordChange> = object({
  password: newPassword(),
  verificationCode: string().matches(CODE, { message: CODE_MESSAGE, excludeEmptyString: true }),
  oldPassword: typedPassword(),
});

/** The dialog's form: the change itself, the password again, and the proof that is asked for. */
export const passwordFormSchema = (
  proof: PasswordProof,
  rule = usualRule,
  code = { length: 6, message: CODE_MESSAGE },
) =>
  object({
    password: newPassword(rule),
    confirmation: passwordAgain(rule.message),
    verificationCode:
      proof === 'oldPassword'
        ? string()
        : string()
            .required(code.message)
            .matches(new RegExp(`^\\d{${code.length}}$`), code.message),
    oldPassword: proof === 'oldPassword' ? typedPassword().required('请输入当前密码') : string(),
  });

const userPhone = () => mobileField('请输入用户手机号', '请填写正确的手机号码');
const ownPhone = () => mobileField('请输入手机号', '请填写正确的手机号码');
const joinedRoles = () => optionalText('角色', 500).required(ROLE_MESSAGE);
const wantedRole = () => choiceField('角色', memberRoleCodes());
const tickedRoles = (most: number) =>
  array(string<RoleCode>().required())
    .required()
    .min(1, ROLE_MESSAGE)
    .max(most, `最多选择${most}个角色`);

export const phoneCodeRequestSchema = object({
  mobile: ownPhone(),
  purpose: choiceField('用途', ['login', 'register', 'recover'] as const).required(
    '缺少验证码用途',
  ),
  ...captchaFields(),
});

export const phoneCredentialsSchema = object({
  phone: ownPhone(),
  verificationCode: sixDigits(),
  /** Asks for a session of 30 days instead of 12 hours. */
  remember: boolean(),
});

export const selfRegistrationSchema = object({
  phone: ownPhone(),
  verificationCode: sixDigits(),
  realname: requiredText('姓名', 30),
  password: newPassword(),
  /** The company to join. Without it the user stays unattached. */
  companyId: optionalId(),
  /** @default 'member' */
  roleId: wantedRole(),
});

export const selfRegistrationFormSchema = selfRegistrationSchema.omit(['companyId']).shape({
  confirmation: passwordAgain(),
  company: object({ value: string().required(), label: string().required() })
    .nullable()
    .default(null),
});

export const passwordRecoverySchema = object({
  /** A mobile number; with a code from the platform administrator, also a user name. */
  username: requiredText('手机号或用户名', 64),
  password: newPassword(),
  verificationCode: sixDigits(),
});

export const passwordRecoveryFormSchema = passwordRecoverySchema.shape({
  confirmation: passwordAgain(),
});

export const chosenPasswordSchema = object({
  password: newPassword(),
  confirmation: passwordAgain(),
});

export const companyLookupSchema = object({ name: optionalText('企业名称', 100) });

export const headcountQuerySchema = companyLookupSchema.shape(pagingFields());

export const userAccountQuerySchema = object({
  ...pagingFields(),
  /** Any part of the number. */
  phone: optionalText('手机号', 20),
  /** Any part of the name. */
  realname: optionalText('用户名称', 30),
  roleId: optionalId(),
  /** Only those whose password is temporary or expired (`due`), or who have none yet (`unset`). */
  passwordState: choiceField('密码状态', ['due', 'unset'] as const),
  /** A company's administrator always gets their own company. */
  companyId: optionalId(),
});

const userName = () => requiredText('用户名称', 30);

const newUserFields = () => ({
  realname: userName(),
  phone: userPhone(),
  /** Without one the user is invited to set their own. */
  password: string()
    .transform((value: unknown) => (value === '' ? undefined : value))
    .test(
      'password',
      PASSWORD_RULE_MESSAGE,
      (value) => value === undefined || isValidPassword(value),
    ),
});

export const newUserAccountSchema = object({
  ...newUserFields(),
  roleIds: joinedRoles(),
  companyId: optionalId(),
});

export const newUserFormSchema = (mostRoles: number, canInvite = false) =>
  object({
    ...newUserFields(),
    ...(!canInvite && { password: newPassword() }),
    roleIds: tickedRoles(mostRoles),
  });

export const userRefSchema = object({ userId: idField() });

export const ownNameSchema = object({ realname: userName() });

export const userRenameSchema = userRefSchema.shape({ realname: userName() });

export const userRolesEditSchema = userRefSchema.shape({
  version: versionField(),
  roleIds: joinedRoles(),
});

export const userRolesFormSchema = (mostRoles: number) =>
  object({ roleIds: tickedRoles(mostRoles) });

export const userPasswordResetSchema = object({
  id: idField(),
  password: newPassword(),
  confPwd: passwordAgain(),
  /** Replaces a lost number. Only the platform may give it. */
  phone: userPhone().optional(),
});

export const staffActiveSchema = userRefSchema.shape({
  active: boolean().label('状态').required('请选择停用或启用'),
});

export const passwordPolicySchema = object({
  maxDays: number()
    .typeError(DAYS_MESSAGE)
    .integer(DAYS_MESSAGE)
    .min(0, DAYS_MESSAGE)
    .max(3650, DAYS_MESSAGE)
    .required(DAYS_MESSAGE),
});

export const oneTimeCodeRequestSchema = passwordRecoverySchema.pick(['username']);

export const registrationQuerySchema = object({
  ...pagingFields(),
  /** 1 is pending, 2 is reviewed. */
  checkState: number<1 | 2>().oneOf([1, 2]).label('审核状态'),
  /** Any part of the number. */
  phone: optionalText('手机号', 20),
});

export const registrationAuditSchema = object({
  id: idField(),
  isCheck: number<1 | -1>().oneOf([1, -1]).required('请选择审核结果').label('审核结果'),
  reason: optionalText('驳回原因', MAX_REJECTION_LENGTH).when('isCheck', ([state], reason) =>
    state === -1 ? reason.required('请输入驳回原因') : reason,
  ),
});

export const joinRequestSchema = object({
  companyId: optionalId().required('请选择企业'),
  roleIds: joinedRoles(),
});

export const joinRequestFormSchema = object({
  company: chosenOption('请选择企业'),
  roleId: wantedRole().required(ROLE_MESSAGE),
});

export const invitationAnswerSchema = object({
  companyId: idField(),
  accept: boolean().label('答复').required('请选择接受或谢绝'),
});

export const siteLocationQuerySchema = object({
  codes: array(idField()).label('位置代码').min(1).max(20).default(['menu_website']),
});

export const siteColumnQuerySchema = object({
  locationId: optionalId().required('请先选择菜单位置'),
});

export const columnGrantsQuerySchema = object({ adminId: idField() });

export const columnGrantsEditSchema = columnGrantsQuerySchema.shape({
  /** The user's version. */
  version: versionField(),
  /** All of the user's grants. It may be empty. */
  list: array(siteColumnQuerySchema.shape({ columnId: idField() }))
    .label('栏目')
    .max(1000)
    .required('缺少栏目列表'),
});
