import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { fill, press, row, shows } from '../../../testing/play.ts';
import { OwnCompanyPosts } from './OwnCompanyPosts.tsx';
import { loaderOf, posts, profile, upload } from './testing/fixtures.ts';

export default {
  title: '业务组件/内容发布/OwnCompanyPosts 招聘与企业介绍',
  component: OwnCompanyPosts,
  args: {
    page: pageOf(posts),
    loadDetail: loaderOf(posts),
    findProfile: async () => profile,
    upload,
    onAdd: fn(async () => undefined),
    onEdit: fn(async () => undefined),
    onWithdraw: fn(async () => undefined),
  },
} satisfies Meta<typeof OwnCompanyPosts>;
type Story = StoryObj<typeof OwnCompanyPosts>;

export const Default: Story = { name: '默认' };

export const Correct: Story = {
  name: '修改被驳回的招聘',
  async play({ args }) {
    await press('修改', await row(3));
    await fill('招聘人数', '0');
    await press('提交审核');
    await shows('招聘人数须为1至999的整数');
    await fill('招聘人数', '5');
    await press('提交审核');
    await shows(/^已提交，/);
    await expect(args.onEdit).toHaveBeenCalledWith(
      expect.objectContaining({ version: 4, job: expect.objectContaining({ headcount: 5 }) }),
    );
  },
};

export const Introduction: Story = {
  name: '已有介绍时修改原来的一份',
  async play({ args }) {
    await press('编辑企业介绍');
    await fill('主营方向', '酶工程');
    await press('提交审核');
    await shows(/^已提交，/);
    await expect(args.onEdit).toHaveBeenCalledWith(
      expect.objectContaining({ id: profile.id, title: '酶工程' }),
    );
  },
};
