import { dialog, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/出账与结账/月度出账',
  tags: ['!autodocs'],
  args: { path: '/monthlyBilling', account: 'finance' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('合同待审核') };

export const Empty: PageStory = {
  name: '没有账单的月份',
  args: { path: '/monthlyBilling?month=2015.01' },
  play: () => shows('与上月相差较大'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /monthlyBilling\/preview/ },
  play: () => shows('服务器错误'),
};

export const Lines: PageStory = {
  name: '待出明细',
  async play() {
    await press('物业费待出明细');
    await shows('依据', await dialog('待出账的物业费'));
  },
};

export const Confirming: PageStory = {
  name: '出账确认',
  async play() {
    await shows('合计');
    await press('出账');
    await shows(/尚未补齐/);
  },
};

export const Issued: PageStory = {
  name: '已出账',
  async play(context) {
    await Confirming.play?.(context);
    await press('确认出账');
    await shows(/^已出账 \d+ 张/);
  },
};
