import type { Meta, StoryObj } from '@storybook/react-vite';
import { shows } from '../../../testing/play.ts';
import { SiteServices } from './SiteServices.tsx';
import { inPage, leadsTo } from './testing/siteStory.tsx';

export default {
  ...inPage,
  title: '业务组件/园区网站/SiteServices 特色服务',
  component: SiteServices,
} satisfies Meta<typeof SiteServices>;
type Story = StoryObj<typeof SiteServices>;

export const Default: Story = {
  name: '全部服务',
  play: () => leadsTo('法律服务', '/website/special-service/law'),
};

export const Reviewed: Story = {
  name: '需要审核的服务',
  args: { kind: 'decoration' },
  play: () => shows('园区审核'),
};
