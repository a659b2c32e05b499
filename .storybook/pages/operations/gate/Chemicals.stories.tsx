import { choose, dialog, fill, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/门岗与安全/危化品目录',
  tags: ['!autodocs'],
  args: { path: '/vitriolManage', account: 'safety' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('共 9 条') };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/vitriolManage?category=剧毒' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /vitriol\/getPageList/ },
  play: () => shows('服务器错误'),
};

export const Add: PageStory = {
  name: '添加',
  async play() {
    await press('添加');
    const form = await dialog('添加危化品');
    await fill('名称', '甲苯', form);
    await fill('规格', '分析纯 500mL/瓶', form);
    await choose('管制类别', '易制毒', form);
    await press('确定');
    await shows('共 10 条');
  },
};
