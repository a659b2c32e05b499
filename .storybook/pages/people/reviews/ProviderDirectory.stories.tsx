import { press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/我的事务/服务商名录',
  tags: ['!autodocs'],
  args: { path: '/suppliers', account: 'tenant2' },
};

export const Filled: PageStory = { name: '有数据', play: () => opened('服务商名录') };

export const Detail: PageStory = {
  name: '详情',
  async play() {
    await shows('共 2 条');
    await press('详情', await row(1));
    await shows('抗体筛选与体外药效评价');
  },
};
