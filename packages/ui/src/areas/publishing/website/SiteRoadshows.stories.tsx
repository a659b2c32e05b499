import type { Meta, StoryObj } from '@storybook/react-vite';
import { pageOf } from '../../../testing/fixtures.ts';
import { shows } from '../../../testing/play.ts';
import { loadActivity } from '../../services/activities/testing/fixtures.ts';
import { SiteRoadshows } from './SiteRoadshows.tsx';
import { inPage, leadsTo } from './testing/siteStory.tsx';

const facts = await loadActivity('新品体验日');

export default {
  ...inPage,
  title: '业务组件/园区网站/SiteRoadshows 路演中心',
  component: SiteRoadshows,
  args: {
    pathOf: ({ id }) => `/road-show?id=${id}`,
    page: pageOf([{ ...facts, id: 'spring', title: '春季路演', summary: '早期项目专场。' }]),
  },
} satisfies Meta<typeof SiteRoadshows>;
type Story = StoryObj<typeof SiteRoadshows>;

export const Default: Story = {
  name: '默认',
  play: () => leadsTo('春季路演', '/road-show?id=spring'),
};
export const Empty: Story = {
  name: '暂无路演',
  args: { page: pageOf([]) },
  play: () => shows('暂无路演'),
};
