import { answer, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/出账与结账/付款账号',
  tags: ['!autodocs'],
  args: { path: '/payerAccounts', account: 'finance' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('顾清远') };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/payerAccounts?keyword=不存在' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /payerAccounts\/list/ },
  play: () => shows('服务器错误'),
};

export const Forgotten: PageStory = {
  name: '忘记账号',
  async play() {
    await press('忘记');
    await answer('不再把账号');
    await shows('已忘记这个账号');
  },
};
