import { fill, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/网站内容/首页轮播',
  tags: ['!autodocs'],
  args: { path: '/banner', account: 'editor' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('共 4 条') };

export const Empty: PageStory = {
  name: '暂无数据',
  parameters: {
    async arrange(as) {
      const { banners } = await as('editor');
      await banners.delete((await banners.list({})).rows.map(({ id }) => id));
    },
  },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /banner\/select/ },
  play: () => shows('服务器错误'),
};

export const Add: PageStory = {
  name: '新建',
  async play() {
    await press('新建轮播图');
    await fill('标题', '园区开放日');
    await press('确定');
    await shows('共 5 条');
  },
};
