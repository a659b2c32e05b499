import { answer, dialog, fill, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/门岗与安全/通行申请',
  tags: ['!autodocs'],
  args: { path: '/passes', account: 'tenant1' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('共 10 条') };

export const Phone: PageStory = {
  ...Filled,
  name: '手机',
  globals: { viewport: { value: 'phone' } },
};

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/vitriolList?state=rejected' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /gatePass\/getPageList/ },
  play: () => shows('服务器错误'),
};

export const Request: PageStory = {
  name: '申请出门条',
  args: { path: '/goOut' },
  async play() {
    await press('申请通行');
    const form = await dialog('申请通行');
    await fill('持条人姓名', '唐子墨', form);
    await fill('持条人电话', '13800000001', form);
    await fill('出门物品', '显微镜 1 台', form);
    await press('提交');
    await shows('共 4 条');
  },
};

export const Detail: PageStory = {
  name: '详情与照片',
  args: { path: '/WasteManagement?state=done' },
  async play() {
    await press('详情');
    await shows('出园核验', await dialog('通行申请详情'));
  },
};

export const Withdraw: PageStory = {
  name: '撤回',
  args: { path: '/passes?keyword=52368' },
  async play() {
    await press('撤回');
    await answer('是否撤回');
    await shows('已撤回');
  },
};
