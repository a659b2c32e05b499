import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { LONG_COMPANY, pageOf } from '../../../testing/fixtures.ts';
import { shows } from '../../../testing/play.ts';
import { ActivityBoard } from './ActivityBoard.tsx';
import { activity, loadActivity } from './testing/fixtures.ts';

export default {
  title: '业务组件/园区服务/ActivityBoard 园区活动',
  component: ActivityBoard,
  args: {
    page: pageOf([
      activity('临床申报实务培训', { organizer: LONG_COMPANY, summary: '介绍很长。'.repeat(20) }),
      activity('投融资对接会', { signedUp: true }),
      activity('质谱小班课', { personNum: 80 }),
      activity('知识产权讲座', { ended: true, applyDeadline: '2026-03-17' }),
    ]),
    loadDetail: loadActivity,
    onSignUp: fn(async () => undefined),
    onCancelSignUp: fn(async () => undefined),
  },
} satisfies Meta<typeof ActivityBoard>;
type Story = StoryObj<typeof ActivityBoard>;

export const Default: Story = {
  name: '各种状态',
  play: () => expect(screen.getAllByRole('button', { name: '报名' })).toHaveLength(1),
};

export const UnsafeContent: Story = {
  name: '详情不执行正文中的脚本',
  args: {
    openedId: '投融资对接会',
    loadDetail: async (id) => activity(id, { content: '<p onclick="alert(1)">正文</p>' }),
  },
  async play() {
    await shows('正文');
    await expect(screen.getByText('正文')).not.toHaveAttribute('onclick');
  },
};
