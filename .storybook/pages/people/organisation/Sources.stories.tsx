import { dialog, fill, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/企业与用户/企业来源',
  tags: ['!autodocs'],
  args: { path: '/CompanySource', account: 'service' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('招商推介会') };

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /source\/list/ },
  play: () => shows('服务器错误'),
};

export const Add: PageStory = {
  name: '新增重名的来源',
  async play() {
    await press('新增来源');
    await fill('来源名称', '官网咨询', await dialog('新增企业来源'));
    await press('确定');
    await shows('已有同名来源');
  },
};
