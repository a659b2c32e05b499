import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { searchCompanies } from '../../../testing/fixtures.ts';
import { fill, press, shows } from '../../../testing/play.ts';
import { PhoneLoginForm } from './PhoneLoginForm.tsx';
import { RecoverPasswordForm } from './RecoverPasswordForm.tsx';
import { RegisterForm } from './RegisterForm.tsx';

export default {
  title: '业务组件/企业与账号/RegisterForm 注册、短信登录与找回密码',
  component: RegisterForm,
  subcomponents: { PhoneLoginForm, RecoverPasswordForm },
  decorators: [
    (Story) => (
      <Stack style={{ maxWidth: 360 }}>
        <Story />
      </Stack>
    ),
  ],
  args: { searchCompanies, onSendCode: fn(async () => ({ resendSeconds: 60 })), onRegister: fn() },
} satisfies Meta<typeof RegisterForm>;
type Story = StoryObj<typeof RegisterForm>;

export const Default: Story = {
  name: '号码有误时不发送',
  async play({ args }) {
    await fill('手机号', '12000000000');
    await press('发送验证码');
    await shows('请填写正确的手机号码');
    await expect(args.onSendCode).not.toHaveBeenCalled();
  },
};

export const WithCaptcha: Story = {
  name: '发送较多时先填图形验证码',
  args: {
    loadCaptcha: async () => ({
      checkKey: 'key',
      image: `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 32"><text x="28" y="22">2468</text></svg>`,
    }),
    async onSendCode(_mobile, answer) {
      if (answer?.captcha === '2468' && answer.checkKey === 'key') return { resendSeconds: 60 };
      throw Object.assign(new Error('图形验证码不正确'), { details: { captchaRequired: true } });
    },
  },
  async play() {
    await fill('手机号', '19200000000');
    await press('发送验证码');
    await shows(/短信尚未发送/);
    await fill('图形验证码', '1111');
    await press('发送验证码');
    await shows('图形验证码不正确');
    await fill('图形验证码', '2468');
    await press('发送验证码');
    await shows('发送成功');
  },
};

export const WithoutSms: Story = {
  name: '未开通短信：找回密码与短信登录',
  render: () => (
    <>
      <RecoverPasswordForm onRecover={fn()} />
      <PhoneLoginForm onLogin={fn()} />
    </>
  ),
  async play() {
    await shows(/请向平台管理员索取/);
    await shows(/请使用密码登录/);
    await expect(screen.queryByRole('button', { name: '发送验证码' })).toBeNull();
  },
};
