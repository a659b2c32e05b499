import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { fill, press, shows } from '../../../testing/play.ts';
import { OwnActivities } from './OwnActivities.tsx';
import { loadActivity, loadSignUps, reviewedActivities } from './testing/fixtures.ts';

export default {
  title: '业务组件/园区服务/OwnActivities 活动发布',
  component: OwnActivities,
  args: {
    page: pageOf(reviewedActivities),
    loadDetail: loadActivity,
    loadSignUps,
    onSubmit: fn(async () => undefined),
  },
} satisfies Meta<typeof OwnActivities>;
type Story = StoryObj<typeof OwnActivities>;

export const Default: Story = { name: '默认' };

export const Resubmit: Story = {
  name: '修改后重新提交',
  async play({ args }) {
    await press('重新提交');
    await fill('人数上限', '40');
    await shows('申报资料');
    await press('提交审核');
    await shows('已提交，审核通过后发布');
    await expect(args.onSubmit).toHaveBeenCalledWith(
      expect.objectContaining({
        previousId: '新品体验日',
        peopleLimit: 40,
        needsIdcard: true,
        content: (await loadActivity('新品体验日')).content,
      }),
    );
  },
};
