export const PASSWORD_RULE_MESSAGE = '请填写6-20位包含字母和数字的密码';
export const PASSWORD_MISMATCH_MESSAGE = '两次密码填写不一致';
export const SMS_RESEND_SECONDS = 60;

export const isValidPassword = (password: string): boolean =>
  /^\S{6,20}$/u.test(password) && /[a-z]/i.test(password) && /\d/.test(password);
