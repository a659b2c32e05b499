import { dialog, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/企业与用户/区域负责人',
  tags: ['!autodocs'],
  args: { path: '/AreaManage?tab=stewards', account: 'service' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows(/^赵建国/) };

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /steward\/list/ },
  play: () => shows('服务器错误'),
};

export const Edit: PageStory = {
  name: '设置负责人',
  async play() {
    await press('设置负责人', await row(1));
    await shows('安全环保部', await dialog(/设置区域负责人/));
  },
};
