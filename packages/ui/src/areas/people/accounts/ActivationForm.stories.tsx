import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { fill, press, shows } from '../../../testing/play.ts';
import { ActivationForm } from './ActivationForm.tsx';
import { company } from './testing/fixtures.ts';

export default {
  title: '业务组件/企业与账号/ActivationForm 激活账号',
  component: ActivationForm,
  decorators: [
    (Story) => (
      <Stack style={{ maxWidth: 360 }}>
        <Story />
      </Stack>
    ),
  ],
  args: {
    loadAccount: async () => ({
      realname: '许诺',
      maskedPhone: '192****0000',
      companyName: company.name,
    }),
    onActivate: fn(),
  },
} satisfies Meta<typeof ActivationForm>;

type Story = StoryObj<typeof ActivationForm>;

export const Default: Story = {
  name: '两次填写一致才提交',
  async play({ args }) {
    await fill('密码', 'Fresh2026');
    await fill('确认密码', 'Fresh2025');
    await press('激活并登录');
    await shows('两次密码填写不一致');
    await expect(args.onActivate).not.toHaveBeenCalled();
    await fill('确认密码', 'Fresh2026');
    await press('激活并登录');
    await shows('账号已激活');
    await expect(args.onActivate).toHaveBeenCalledWith({ password: 'Fresh2026' });
  },
};

export const Void: Story = {
  name: '邀请已失效',
  args: {
    loadAccount: () =>
      Promise.reject(Object.assign(new Error('邀请链接已失效'), { kind: 'notFound' })),
  },
  async play() {
    await shows('邀请链接已失效');
    await expect(screen.queryByRole('button')).toBeNull();
  },
};
