import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor } from 'storybook/test';
import { failWith } from '../../../testing/fixtures.ts';
import { answer, dialog, fill, press, shows } from '../../../testing/play.ts';
import { framed } from '../../../testing/storyParameters.ts';
import { SmsPasswordDialog } from './SmsPasswordDialog.tsx';

const account = {
  companyName: '成都犇鑫生物科技有限公司',
  username: 'tenant1',
  maskedPhone: '138****0011',
  proof: 'sms',
} as const;

const meta = {
  title: '业务组件/核心组件/SmsPasswordDialog 修改密码',
  component: SmsPasswordDialog,
  parameters: framed(720),
  args: {
    account,
    onSendCode: fn(async () => ({ resendSeconds: 60 })),
    onSubmit: fn(async () => undefined),
    onClose: fn(),
    onLogout: fn(),
  },
} satisfies Meta<typeof SmsPasswordDialog>;
export default meta;
type Story = StoryObj<typeof SmsPasswordDialog>;

async function typePasswords(password = 'Fresh2026', again = password) {
  await fill('新密码', password);
  await fill('确认密码', again);
}

export const Personal: Story = {
  name: '个人修改',
  async play({ args }) {
    await press('取消');
    await answer('确认关闭？');
    await expect(args.onClose).toHaveBeenCalledOnce();
  },
};

export const Forced: Story = {
  name: '强制修改',
  args: { mode: 'forced' },
  async play({ args }) {
    const box = await dialog('修改密码');
    await userEvent.keyboard('{Escape}');
    await expect(box.queryByRole('button', { name: /关闭|取消/ })).toBeNull();
    await press('退出登录');
    await expect(args.onLogout).toHaveBeenCalledOnce();
    await expect(args.onClose).not.toHaveBeenCalled();
  },
};

export const NotReady: Story = {
  name: '密码未填好时不发送',
  async play({ args }) {
    await typePasswords('123456', '12345a');
    await press('发送验证码');
    await shows('请填写6-20位包含字母和数字的密码');
    await shows('两次密码填写不一致');
    await expect(args.onSendCode).not.toHaveBeenCalled();
  },
};

export const Success: Story = {
  name: '发送、倒计时与成功',
  async play({ args }) {
    await typePasswords();
    await press('发送验证码');
    await expect(await screen.findByRole('button', { name: /已发送（\d+秒）/ })).toBeDisabled();
    await fill('短信验证码', '１２３４５６');
    await press('重置密码');
    await shows('密码修改成功');
    await expect(args.onSubmit).toHaveBeenCalledWith({
      password: 'Fresh2026',
      verificationCode: '123456',
    });
    await waitFor(() => expect(args.onClose).toHaveBeenCalledOnce());
  },
};

export const Resend: Story = {
  name: '倒计时结束后重发',
  args: { onSendCode: fn(async () => ({ resendSeconds: 1, demoMessage: '验证码 204816' })) },
  async play({ args }) {
    await typePasswords();
    await press('发送验证码');
    await shows(/204816/);
    await press('发送验证码');
    await waitFor(() => expect(args.onSendCode).toHaveBeenCalledTimes(2));
  },
};

export const WrongCode: Story = {
  name: '验证码错误',
  args: {
    onSubmit: failWith('验证码不正确', { fieldErrors: { verificationCode: '验证码不正确' } }),
  },
  async play() {
    await typePasswords();
    await fill('短信验证码', '000000');
    await press('重置密码');
    await shows('验证码不正确');
    await expect(screen.getByLabelText('新密码')).toHaveValue('Fresh2026');
  },
};

export const NoSms: Story = {
  name: '园区未开通短信',
  args: { account: { ...account, proof: 'issuedCode' } },
  play: () => shows(/向平台管理员索取/),
};

export const NoPhone: Story = {
  name: '账号没有手机号',
  args: {
    account: { companyName: null, username: 'admin', maskedPhone: null, proof: 'oldPassword' },
  },
  play: () => shows('当前密码'),
};
