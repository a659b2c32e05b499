import { dialog, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/企业与用户/房态图',
  tags: ['!autodocs'],
  args: { path: '/roomMap', account: 'finance' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('入驻率（按面积）') };

export const Room: PageStory = {
  name: '房间详情',
  async play() {
    await press(/^A1-0101/);
    await shows('成都犇鑫生物科技有限公司', await dialog('A1栋 A1-0101'));
  },
};

export const Empty: PageStory = {
  name: '没有符合条件的房间',
  args: { path: '/roomMap?keyword=九号楼', account: 'service' },
  play: () => shows('没有符合条件的房间'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /room\/map/ },
  play: () => shows('服务器错误'),
};
