import { dialog, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/门岗与安全/隐患整改',
  tags: ['!autodocs'],
  args: { path: '/myHazards', account: 'tenant1' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('已退回') };

export const Phone: PageStory = {
  ...Filled,
  name: '手机',
  globals: { viewport: { value: 'phone' } },
};

export const Empty: PageStory = {
  name: '无数据',
  args: { path: '/myHazards?stage=overdue', account: 'tenant2' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /hazard\/own\/list/ },
  play: () => shows('服务器错误'),
};

export const Answer: PageStory = {
  name: '提交整改',
  async play() {
    await press('提交整改', await row(2));
    await shows(/上次被退回/, await dialog('提交整改证明'));
  },
};
