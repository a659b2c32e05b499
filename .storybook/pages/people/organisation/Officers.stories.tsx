import { dialog, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/企业与用户/服务专员',
  tags: ['!autodocs'],
  args: { path: '/companyManager', account: 'service' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('未分配') };

export const Empty: PageStory = {
  name: '无数据',
  args: { path: '/companyManager?name=不存在' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /manage\/getPageList/ },
  play: () => shows('服务器错误'),
};

export const Assign: PageStory = {
  name: '分配专员',
  async play() {
    await press('分配专员', await row(1));
    await press('确定', await dialog('分配专员'));
    await shows('已保存');
  },
};
