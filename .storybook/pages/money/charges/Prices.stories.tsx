import { dialog, fill, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/出账与结账/收费标准',
  tags: ['!autodocs'],
  args: { path: '/prices', account: 'finance' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('4.5 元/吨') };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/prices?companyName=无此企业' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /prices\/list/ },
  play: () => shows('服务器错误'),
};

export const Add: PageStory = {
  name: '新增',
  async play() {
    await press('新增');
    const form = await dialog('新增收费标准');
    await fill('生效日期', '2040-01-01', form);
    await fill('单价', '4.8', form);
    await press('确定', form);
    await shows('4.8 元/吨');
  },
};
