import { screen, within } from 'storybook/test';
import { fill, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/项目评审/评分规则',
  tags: ['!autodocs'],
  args: { path: '/scoreRule', account: 'service' },
};

export const Filled: PageStory = { name: '有数据', play: () => opened('评分规则') };

const card = async () => within(await screen.findByRole('region', { name: '生物医药专项' }));

export const Default: PageStory = {
  name: '发布新版本',
  async play() {
    await press('修订', await card());
    await fill('合格分', '65');
    await press('发布');
    await shows('第3版');
  },
};

export const Versions: PageStory = {
  name: '历史版本',
  async play() {
    await press('历史版本', await card());
    await shows('第2版（现行）');
  },
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /scoreRule\/list/ },
  play: () => shows('服务器错误'),
};
