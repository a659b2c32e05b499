import type { Meta, StoryObj } from '@storybook/react-vite';
import { pageOf } from '../../../testing/fixtures.ts';
import { shows } from '../../../testing/play.ts';
import { receipts } from '../billing/testing/billFixtures.ts';
import { MyReceipts } from './MyReceipts.tsx';

const meta = {
  title: '业务组件/账单与合同/MyReceipts 我的缴费记录',
  component: MyReceipts,
  args: {
    page: pageOf(receipts.filter(({ reversal }) => !reversal)),
    onDownload: async () => new File([], '收据.pdf'),
  },
} satisfies Meta<typeof MyReceipts>;
export default meta;
type Story = StoryObj<typeof MyReceipts>;

export const Default: Story = { name: '默认', play: () => shows('已到账') };

export const Empty: Story = {
  name: '暂无数据',
  args: { page: { rows: [], total: 0 } },
  play: () => shows('园区登记收款后，会显示在这里'),
};
