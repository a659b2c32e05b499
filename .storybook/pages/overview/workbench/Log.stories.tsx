import { row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/系统/操作日志',
  tags: ['!autodocs'],
  args: { path: '/LogList', account: 'admin' },
};

export const Filled: PageStory = {
  name: '有数据',
  args: { path: '/LogList?keyword=登录' },
  play: async () => shows('周明远', await row(1)),
};

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/LogList?date=2020-01-01' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /sys\/log\// },
  play: () => shows('服务器错误'),
};
