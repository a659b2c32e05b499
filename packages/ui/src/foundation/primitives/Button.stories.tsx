import type { Meta, StoryObj } from '@storybook/react-vite';
import { Download } from 'lucide-react';
import { expect, fn } from 'storybook/test';
import { never } from '../../testing/fixtures.ts';
import { press } from '../../testing/play.ts';
import { Button } from './Button.tsx';
import { Card, Inline, Stack } from './layout.ts';

const meta = {
  title: '基础组件/Button 按钮',
  component: Button,
  args: { children: '导出', onClick: fn() },
} satisfies Meta<typeof Button>;
export default meta;
type Story = StoryObj<typeof Button>;

export const Default: Story = { name: '默认' };

export const Catalogue: Story = {
  name: '全部样式',
  render: () => (
    <Card>
      <Stack>
        {(['primary', 'default', 'quiet', 'link'] as const).map((variant) => (
          <Inline key={variant}>
            <Button variant={variant}>确定</Button>
            <Button variant={variant} icon={<Download />}>
              导出
            </Button>
            <Button variant={variant} danger>
              删除
            </Button>
            <Button variant={variant} busy>
              处理中
            </Button>
            <Button variant={variant} disabled>
              不可用
            </Button>
            <Button variant={variant} icon={<Download />} aria-label="下载" />
          </Inline>
        ))}
      </Stack>
    </Card>
  ),
};

export const Pending: Story = {
  name: '处理中不重复触发',
  args: { icon: <Download />, onClick: fn(never) },
  async play({ args }) {
    await press('导出');
    await press('导出');
    await expect(args.onClick).toHaveBeenCalledOnce();
  },
};
