import type { Meta, StoryObj } from '@storybook/react-vite';
import { shows } from '../../../testing/play.ts';
import { article } from '../content/testing/fixtures.ts';
import { SiteSections } from './SiteSections.tsx';
import { inPage } from './testing/siteStory.tsx';

export default {
  ...inPage,
  title: '业务组件/园区网站/SiteSections 单页内容',
  component: SiteSections,
  args: { sections: ['平行实验室', '联合创新实验室', '如何使用'].map((title) => article(title)) },
} satisfies Meta<typeof SiteSections>;
type Story = StoryObj<typeof SiteSections>;

export const Default: Story = { name: '图文', play: () => shows('首次使用前须参加培训') };
export const Cards: Story = { name: '卡片', args: { layout: 'cards' } };
export const Steps: Story = { name: '步骤', args: { layout: 'steps' } };
export const Empty: Story = {
  name: '尚未发布',
  args: { sections: [] },
  play: () => shows(/尚未发布/),
};
export const Contacts: Story = {
  name: '园区的联系方式',
  args: {
    layout: 'cards',
    sections: [],
    contacts: { address: '湖畔路 1 号', contactName: null, phone: '0571-5550 0100', email: null },
  },
  play: () => shows('地址：湖畔路 1 号'),
};
