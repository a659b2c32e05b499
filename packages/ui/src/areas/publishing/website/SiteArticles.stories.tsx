import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { fill, press, shows } from '../../../testing/play.ts';
import { policy } from '../content/testing/fixtures.ts';
import { SiteArticles } from './SiteArticles.tsx';
import { inPage } from './testing/siteStory.tsx';

export default {
  ...inPage,
  title: '业务组件/园区网站/SiteArticles 资讯列表',
  component: SiteArticles,
  args: {
    noun: '政策',
    page: pageOf([policy('研发后补助', '2099-04-30'), policy('贷款贴息', '2020-01-31')]),
    onQueryChange: fn(),
  },
} satisfies Meta<typeof SiteArticles>;
type Story = StoryObj<typeof SiteArticles>;

export const Default: Story = {
  name: '搜索',
  async play({ args }) {
    await shows('申报已截止');
    await fill('搜索政策标题', ' 补助 ');
    await press('搜索');
    await expect(args.onQueryChange).toHaveBeenCalledWith(
      expect.objectContaining({ keyword: '补助', pageNum: 1 }),
    );
  },
};

export const NoMatch: Story = {
  name: '没有结果',
  args: { page: pageOf([]), defaultQuery: { keyword: '航天' } },
  async play() {
    await shows('没有找到相关政策');
    await press('查看全部');
    await shows('暂无政策');
  },
};
