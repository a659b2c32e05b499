import { answer, dialog, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/企业与用户/园外企业',
  tags: ['!autodocs'],
  args: { path: '/outsideParkCompany', account: 'service' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('共 3 条') };

export const Empty: PageStory = {
  name: '无数据',
  args: { path: '/outsideParkCompany?name=不存在' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /manage\/getPageList/ },
  play: () => shows('服务器错误'),
};

export const Add: PageStory = {
  name: '新增',
  async play() {
    await press('新增企业');
    await shows('企业来源', await dialog('新增园外企业'));
  },
};

export const BringIn: PageStory = {
  name: '直接办理入驻',
  async play() {
    await press('入驻', await row(1));
    await answer('直接办理入驻');
    await shows('共 2 条');
  },
};
