import type { Meta, StoryObj } from '@storybook/react-vite';
import { shows } from '../../../testing/play.ts';
import { article } from '../content/testing/fixtures.ts';
import { SiteArticle } from './SiteArticle.tsx';
import { inShell, leadsTo } from './testing/siteStory.tsx';

export default {
  ...inShell,
  title: '业务组件/园区网站/SiteArticle 正文',
  component: SiteArticle,
  args: {
    article: article('质谱分析服务开放预约', { files: [{ id: 'a1', name: '须知.pdf', size: 90 }] }),
    back: { label: '全部资讯', path: '/news' },
  },
} satisfies Meta<typeof SiteArticle>;
type Story = StoryObj<typeof SiteArticle>;

export const Default: Story = {
  name: '带附件',
  play: () => leadsTo('须知.pdf', 'data:text/plain,a1'),
};

export const Withdrawn: Story = {
  name: '已撤回',
  args: { error: { kind: 'notFound' } },
  play: () => shows('该内容可能已被撤回'),
};
