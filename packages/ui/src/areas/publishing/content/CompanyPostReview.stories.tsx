import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { answer, dialog, fill, press, row, shows } from '../../../testing/play.ts';
import { CompanyPostReview } from './CompanyPostReview.tsx';
import { loaderOf, posts, profile, vacancy } from './testing/fixtures.ts';

export default {
  title: '业务组件/内容发布/CompanyPostReview 招聘与企业审核',
  component: CompanyPostReview,
  args: {
    page: pageOf(posts),
    loadDetail: loaderOf(posts),
    onDecide: fn(async () => undefined),
    onTakeDown: fn(async () => undefined),
  },
} satisfies Meta<typeof CompanyPostReview>;
type Story = StoryObj<typeof CompanyPostReview>;

export const Default: Story = { name: '默认' };

export const ApproveWhatWasRead: Story = {
  name: '通过的是详情中读到的版本',
  args: { page: pageOf([{ ...vacancy, version: 9 }]) },
  async play({ args }) {
    await press('详情', await row(1));
    await press('通过', await dialog('详情'));
    await answer('是否确认通过审核?');
    await shows('审批成功');
    await expect(args.onDecide).toHaveBeenCalledWith({ id: vacancy.id, version: 4 }, { state: 1 });
  },
};

export const TakeDown: Story = {
  name: '下架',
  async play({ args }) {
    await press('下架');
    await fill('下架原因', '内容失实');
    await press('确定');
    await shows('已下架');
    await expect(args.onTakeDown).toHaveBeenCalledWith({
      id: profile.id,
      version: 4,
      reason: '内容失实',
    });
  },
};
