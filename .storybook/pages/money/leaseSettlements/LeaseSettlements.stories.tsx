import {
  dialogsClosed,
  fill,
  openTab,
  press,
  row,
  shows,
} from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/合同与收款/退租结算',
  tags: ['!autodocs'],
  args: { path: '/leaseSettlements', account: 'finance' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('20,000.00') };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/leaseSettlements?contractNo=不存在' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /leaseSettlements\/waiting/ },
  play: () => shows('服务器错误'),
};

export const Sheet: PageStory = {
  name: '结算单',
  args: { path: '/leaseSettlements?view=settled' },
  async play() {
    await shows(/^JS\d{12}$/);
    await press('详情', await row(1));
    await shows(/墙面开孔未恢复/);
  },
};

export const SettleAndUndo: PageStory = {
  name: '结算后撤销',
  async play() {
    await shows('20,000.00');
    await press('结算', await row(1));
    await press('确认结算');
    await dialogsClosed();
    await openTab(/已结算/);
    await shows(/^JS\d{12}$/);
    await press('撤销', await row(1));
    await fill('撤销原因', '漏了最后一个月的水费');
    await press('确定');
    await dialogsClosed();
    await shows('已撤销');
  },
};
