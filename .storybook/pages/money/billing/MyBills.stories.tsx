import { screen, userEvent } from 'storybook/test';
import { dialog, openTab, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/我的事务/我的账单',
  tags: ['!autodocs'],
  args: { path: '/myBills', account: 'tenant1' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('查看明细') };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/myBills?family=device' },
  play: () => shows(/没有符合条件的记录/),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /bill\/mine/ },
  play: () => shows('服务器错误'),
};

export const Corrected: PageStory = {
  name: '更正过的账单',
  args: { path: '/myBills?family=wattage&standing=owing' },
  parameters: {
    async arrange(as) {
      const { wattage } = (await as('finance')).bills;
      for (const bill of (await wattage.list({ companyName: '犇鑫', state: '未支付' })).rows)
        await wattage.edit({ ...bill, cost: '99999', reason: '抄表有误' });
    },
  },
  async play() {
    const [first] = await screen.findAllByRole('button', { name: /查看明细/ });
    if (first) await userEvent.click(first);
    await shows(/→ 99999.00。原因：抄表有误/);
  },
};

export const NoticeOnPhone: PageStory = {
  name: '手机上的缴费通知单',
  globals: { viewport: { value: 'phone' } },
  async play() {
    await shows('1001000000000000016');
    await openTab(/通知单/);
    await press(/^查看通知单/);
    await shows(/^人民币/, await dialog('缴费通知单'));
  },
};

export const Receipts: PageStory = {
  name: '缴费记录',
  args: { path: '/myBills?view=receipts' },
  parameters: {
    async arrange(as) {
      const clerk = await as('finance');
      const [bill] = (await (await as('tenant1')).bills.mine({ standing: 'owing' })).rows;
      if (!bill?.payDate) return;
      await clerk.receipts.record({
        kind: 'payment',
        paidOn: bill.payDate,
        method: '银行转账',
        lines: [{ billId: bill.id, amount: bill.remainingAmount }],
      });
    },
  },
  play: () => shows('已到账'),
};
