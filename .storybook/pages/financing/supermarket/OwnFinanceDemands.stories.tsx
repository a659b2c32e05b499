import { answer, choose, fill, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/金融服务/融资需求',
  tags: ['!autodocs'],
  args: { path: '/financingApplyHistory', account: 'tenant1' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('澄江银行科技支行') };

export const Ask: PageStory = {
  name: '手机上提交',
  args: { path: '/immediatelyApply' },
  globals: { viewport: { value: 'phone' } },
  async play() {
    await fill('融资金额', '1234.5');
    await fill('融资期限', '18');
    await choose('意向产品', '请园区推荐');
    await press('提交');
    await shows('请选择资金用途');
  },
};

export const Withdraw: PageStory = {
  name: '撤回后暂无数据',
  args: { path: '/financingApplyHistory?state=referred' },
  async play() {
    await press('撤回');
    await answer('800 万元，2 年，临床试验');
    await shows('暂无数据');
  },
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /findFinance\/getPageList/ },
  play: () => shows('服务器错误'),
};
