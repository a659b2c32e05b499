import { screen, userEvent } from 'storybook/test';
import { fill, gone, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/驾驶舱与预警/驾驶舱',
  tags: ['!autodocs'],
  args: { path: '/cockpit', account: 'admin' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows(/涉及 \d+ 家企业/) };

export const Finance: PageStory = {
  name: '财务只看收缴',
  args: { account: 'finance' },
  async play() {
    await shows(/涉及 \d+ 家企业/);
    await gone('入驻率');
  },
};

export const Failing: PageStory = {
  name: '一部分加载失败',
  args: { account: 'service' },
  parameters: { failing: /companyCockpit\/collection/ },
  async play() {
    await shows('服务器错误');
    await shows(/空置 \d+ 间/);
  },
};

export const Search: PageStory = {
  name: '搜索企业与合同',
  async play() {
    await shows('在园企业');
    await userEvent.keyboard('{Control>}k{/Control}');
    await fill('关键字', '犇鑫');
    await screen.findAllByRole('link', { name: /犇鑫.*合同$/ });
  },
};
