import { dialog, fill, openTab, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/门岗与安全/门岗核验',
  tags: ['!autodocs'],
  globals: { viewport: { value: 'phone' } },
  args: { path: '/workbench/gate', account: 'guard' },
};

export const Filled: PageStory = { name: '今日待通行', play: () => shows('川AD52368') };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/workbench/gate?keyword=京' },
  play: () => shows(/没有找到通行证/),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /verifyDesk\/page/ },
  play: () => shows('服务器错误'),
};

export const Inside: PageStory = {
  name: '交接班：仍在园内',
  async play() {
    await openTab(/仍在园内/);
    await shows('川A7H302');
  },
};

export const Verify: PageStory = {
  name: '核验入园',
  args: { path: '/workbench/gate?keyword=ad52368' },
  async play() {
    await press('核验入园');
    await shows('点击拍照', await dialog('核验入园 川AD52368'));
  },
};

export const Refuse: PageStory = {
  name: '用过的出门条，拒绝放行',
  async play() {
    await fill('车牌号或通行证号', '6c218');
    await press('查找');
    await shows(/不能重复使用/);
    await press('拒绝放行');
    await press('通行证无效');
    await press('确定');
    await shows('已记录，并通知企业');
  },
};
