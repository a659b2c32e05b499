import { shows } from '../../packages/ui/src/testing/play.ts';
import { page, withShellChecked, type PageStory } from '../host/page.tsx';

export default {
  ...page,
  parameters: withShellChecked,
  title: '页面/完整应用',
  tags: ['!autodocs'],
  args: { path: '/workbench', account: 'tenant1' },
};

/** Submit something as the tenant, switch the role in the toolbar, and review it. */
export const WholeApp: PageStory = { name: '完整应用', play: () => shows('待缴费用') };
