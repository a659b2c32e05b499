import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { shows } from '../../testing/play.ts';
import { Card } from './layout.ts';
import { Skeleton } from './Skeleton.tsx';
import { FailureView, StateView } from './StateView.tsx';

const meta = {
  title: '基础组件/StateView 状态',
  component: StateView,
  args: { state: 'empty' },
  decorators: [
    (Story) => (
      <Card>
        <Story />
      </Card>
    ),
  ],
} satisfies Meta<typeof StateView>;
export default meta;
type Story = StoryObj<typeof StateView>;

export const Empty: Story = { name: '暂无数据' };
export const Loading: Story = { name: '加载中', render: () => <Skeleton /> };
export const Failed: Story = {
  name: '加载失败',
  render: () => <FailureView error={new Error('服务器错误')} onRetry={() => undefined} />,
};
export const Forbidden: Story = { name: '无权访问', args: { state: 'forbidden' } };
export const NotFound: Story = { name: '页面不存在', args: { state: 'notFound' } };
export const Gone: Story = {
  name: '记录不存在',
  render: () => (
    <FailureView
      error={{ kind: 'notFound', message: '草稿不存在或已被删除' }}
      onRetry={() => undefined}
    />
  ),
  async play() {
    await shows('草稿不存在或已被删除');
    await expect(screen.queryByRole('button', { name: '重试' })).toBeNull();
  },
};
