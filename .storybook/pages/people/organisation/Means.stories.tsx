import { dialog, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/我的事务/我的资料',
  tags: ['!autodocs'],
  args: { path: '/means', account: 'tenant1' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('即将到期') };

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /means\/profile/ },
  play: () => shows('服务器错误'),
};

export const Upload: PageStory = {
  name: '上传资料',
  async play() {
    await press('上传资料');
    await press('确定', await dialog('上传企业资料'));
    await shows('请上传文件');
  },
};

export const Phone: PageStory = {
  ...Filled,
  name: '手机',
  globals: { viewport: { value: 'phone' } },
};
