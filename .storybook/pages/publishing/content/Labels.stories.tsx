import { fill, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/网站内容/文章标签',
  tags: ['!autodocs'],
  args: { path: '/label', account: 'editor' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('共 6 条') };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/label?name=无此标签' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /articleLabel\/list/ },
  play: () => shows('服务器错误'),
};

export const Taken: PageStory = {
  name: '名称重复',
  async play() {
    await press('新建标签');
    await fill('标签名称', '人才');
    await press('确定');
    await shows('已有同名标签');
  },
};
