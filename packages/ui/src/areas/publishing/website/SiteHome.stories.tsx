import type { Meta, StoryObj } from '@storybook/react-vite';
import { gone, press, shows } from '../../../testing/play.ts';
import { article, banners, policy, profile } from '../content/testing/fixtures.ts';
import { SiteHome } from './SiteHome.tsx';
import { inShell } from './testing/siteStory.tsx';

const nothing = { introduction: [], directions: [], news: [], notices: [], policies: [] };

export default {
  ...inShell,
  title: '业务组件/园区网站/SiteHome 首页',
  component: SiteHome,
  args: {
    front: {
      ...nothing,
      banners,
      news: [article('质谱分析服务开放预约')],
      policies: [policy('研发后补助申报指南', null)],
      companies: [profile],
    },
  },
} satisfies Meta<typeof SiteHome>;
type Story = StoryObj<typeof SiteHome>;

export const Default: Story = {
  name: '切换轮播图',
  async play() {
    await press('开放的实验室');
    await shows('开放的实验室');
    await gone('让想法在这里长成产品');
  },
};

export const Empty: Story = {
  name: '尚未发布任何内容',
  args: { front: { ...nothing, banners: [], companies: [] } },
  async play() {
    await shows('从入驻到成长，园区事务一处办理');
    await gone('园区资讯');
  },
};

export const Failing: Story = {
  name: '加载失败',
  args: { front: undefined, error: new Error('服务器错误') },
  play: () => shows('服务器错误'),
};
