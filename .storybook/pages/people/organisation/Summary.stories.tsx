import { screen, userEvent } from 'storybook/test';
import { shows } from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/企业与用户/业务汇总',
  tags: ['!autodocs'],
  args: { path: '/consolidation', account: 'service' },
};

export const Opened: PageStory = { name: '打开页面', play: () => opened('业务汇总') };

export const Filled: PageStory = {
  name: '有数据',
  async play() {
    await userEvent.type(await screen.findByRole('combobox', { name: '企业' }), '犇鑫');
    await userEvent.click(await screen.findByRole('option', { name: /犇鑫/ }));
    await shows('唐子墨');
  },
};

export const Empty: PageStory = { name: '未选择企业', play: () => shows(/选择一家企业/) };

export const Failing: PageStory = {
  name: '企业不存在',
  args: { path: '/consolidation?companyId=0' },
  play: () => shows('企业不存在或已被删除'),
};
