import { shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/系统/开园向导',
  tags: ['!autodocs'],
  args: { path: '/setupGuide', account: 'admin' },
};

export const Filled: PageStory = { name: '已完成', play: () => shows('已全部完成') };

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /setup\/progress/ },
  play: () => shows('服务器错误'),
};
