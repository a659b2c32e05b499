import { dialog, openTab, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/门岗与安全/核验记录',
  tags: ['!autodocs'],
  args: { path: '/Gateverification', account: 'safety' },
};

export const Opened: PageStory = { name: '打开页面', play: () => opened('核验记录') };

export const Filled: PageStory = {
  name: '四类记录',
  async play() {
    await shows('进行中');
    for (const [tab, text] of [
      [/危化品车辆/, '已入园'],
      [/危化品配送/, '配送中'],
      [/物品出门条/, '预计出园'],
    ] as const) {
      await openTab(tab);
      await shows(text);
    }
  },
};

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/Gateverification?verifyDate=2020-01-01' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /verifyHistory\/page/ },
  play: () => shows('服务器错误'),
};

export const Photo: PageStory = {
  name: '查看照片',
  args: { path: '/GateverificationCmt' },
  async play() {
    await shows('共 2 条');
    await press('预览 出园照片.png', await row(1));
    await (await dialog('出园照片.png')).findByRole('img', { name: '出园照片.png' });
  },
};

export const Export: PageStory = {
  name: '导出',
  async play() {
    await press('导出');
    await press('确定导出');
    await shows('请选择时间');
  },
};
