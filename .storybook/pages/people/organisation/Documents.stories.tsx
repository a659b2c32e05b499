import { shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/企业与用户/证照资料',
  tags: ['!autodocs'],
  args: { path: '/companyDocuments', account: 'service' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('即将到期') };

export const Empty: PageStory = {
  name: '无数据',
  args: { path: '/companyDocuments?companyName=不存在' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /means\/getPageList/ },
  play: () => shows('服务器错误'),
};
