import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { never } from '../../../testing/fixtures.ts';
import { fill, press, shows, tick } from '../../../testing/play.ts';
import { framed } from '../../../testing/storyParameters.ts';
import { EntranceLayout } from './EntranceLayout.tsx';
import { LoginForm } from './LoginForm.tsx';

const meta = {
  title: '业务组件/企业与账号/LoginForm 登录表单',
  component: LoginForm,
  subcomponents: { EntranceLayout },
  parameters: { edgeToEdge: true, ...framed() },
  args: { onLogin: fn(async () => undefined), loadCaptcha: never },
  decorators: [
    (Story) => (
      <EntranceLayout brand="企业服务门户" slogan="园区事务一处办理" title="欢迎登录">
        <Story />
      </EntranceLayout>
    ),
  ],
} satisfies Meta<typeof LoginForm>;
export default meta;
type Story = StoryObj<typeof LoginForm>;

export const Default: Story = { name: '默认' };

export const Submit: Story = {
  name: '校验与提交',
  async play({ args }) {
    await press('登录');
    await shows('请输入账号');
    await fill('账号', 'finance');
    await fill('密码', 'Demo2026');
    await tick('记住我');
    await press('登录');
    await waitFor(() =>
      expect(args.onLogin).toHaveBeenCalledWith({
        username: 'finance',
        password: 'Demo2026',
        remember: true,
      }),
    );
  },
};
