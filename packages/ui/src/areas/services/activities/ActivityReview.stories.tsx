import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { answer, press, shows } from '../../../testing/play.ts';
import { ActivityReview } from './ActivityReview.tsx';
import { loadActivity, loadSignUps, reviewedActivities } from './testing/fixtures.ts';

export default {
  title: '业务组件/园区服务/ActivityReview 活动审核',
  component: ActivityReview,
  args: {
    page: pageOf(reviewedActivities),
    loadDetail: loadActivity,
    loadSignUps,
    onDecide: fn(async () => undefined),
  },
} satisfies Meta<typeof ActivityReview>;
type Story = StoryObj<typeof ActivityReview>;

export const Default: Story = { name: '默认' };

export const PastDeadline: Story = {
  name: '通过已过截止日的活动',
  async play({ args }) {
    await press('通过');
    await answer('报名截止日期已过');
    await shows('审批成功');
    await expect(args.onDecide).toHaveBeenCalledWith('类器官技术沙龙', { state: 1 });
  },
};
