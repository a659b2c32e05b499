import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor } from 'storybook/test';
import { Card } from '../../foundation/primitives/layout.ts';
import { openTab } from '../../testing/play.ts';
import { AuditTabs } from './AuditTabs.tsx';

const meta = {
  title: '业务组件/核心组件/AuditTabs 审核页签',
  component: AuditTabs,
  args: { onValueChange: fn(), children: <Card>当前页签的列表</Card> },
} satisfies Meta<typeof AuditTabs>;
export default meta;
type Story = StoryObj<typeof AuditTabs>;

export const Default: Story = {
  name: '默认',
  async play() {
    const tops = screen.getAllByRole('tab').map((tab) => tab.getBoundingClientRect().top);
    await expect(new Set(tops).size).toBe(1);
  },
};

export const Counts: Story = { name: '带数量', args: { counts: { 0: 13, 1: 1280, [-1]: 0 } } };

export const TwoTabs: Story = {
  name: '待审核与已审核',
  args: { variant: 'progress' },
  async play({ args }) {
    await openTab(/已审核/);
    await expect(args.onValueChange).toHaveBeenCalledWith(2);
  },
};

export const Keyboard: Story = {
  name: '键盘切换',
  args: { defaultValue: 1 },
  async play({ args }) {
    const selected = await screen.findByRole('tab', { selected: true });
    await waitFor(async () => {
      await userEvent.tab();
      await expect(selected).toHaveFocus();
    });
    await userEvent.keyboard('{ArrowRight}');
    await expect(args.onValueChange).toHaveBeenLastCalledWith(-1);
    await userEvent.keyboard('{Home}');
    await expect(args.onValueChange).toHaveBeenLastCalledWith(0);
    await expect(screen.getByRole('tabpanel')).toHaveAccessibleName('待审核');
  },
};

export const OwnTabs: StoryObj<typeof AuditTabs> = {
  name: '自己的页签',
  args: {
    tabs: [
      { code: 10, label: '初审' },
      { code: 20, label: '复审' },
    ],
    className: 'queue',
    onValueChange: fn(),
  },
  async play({ args }) {
    const first = await screen.findByRole('tab', { name: /初审/, selected: true });
    await expect(first.closest('.queue')).not.toBeNull();
    await openTab(/复审/);
    await expect(args.onValueChange).toHaveBeenCalledWith(20);
  },
};
