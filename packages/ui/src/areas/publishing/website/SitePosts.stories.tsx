import type { Meta, StoryObj } from '@storybook/react-vite';
import { screen, userEvent } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { shows } from '../../../testing/play.ts';
import { profile, vacancy } from '../content/testing/fixtures.ts';
import { SitePosts } from './SitePosts.tsx';
import { inPage } from './testing/siteStory.tsx';

export default {
  ...inPage,
  title: '业务组件/园区网站/SitePosts 招聘与企业风采',
  component: SitePosts,
  args: { kind: 'job', page: pageOf([vacancy]) },
} satisfies Meta<typeof SitePosts>;
type Story = StoryObj<typeof SitePosts>;

export const Jobs: Story = {
  name: '展开职位',
  async play() {
    await userEvent.click(screen.getByText(vacancy.title));
    await shows('应聘方式：hr@example.com');
  },
};

export const Companies: Story = {
  name: '企业风采',
  args: { kind: 'profile', page: pageOf([profile]) },
};
