import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { pageOf, searchCompanies } from '../../../testing/fixtures.ts';
import { answer, dialog, press, row, shows } from '../../../testing/play.ts';
import { framed } from '../../../testing/storyParameters.ts';
import { PaymentNoticeTable } from './PaymentNoticeTable.tsx';
import { loadDetail, notices } from './testing/noticeFixtures.ts';

const summary = {
  month: '2026.03',
  months: ['2026.03', '2026.02', '2026.01'],
  count: 1,
  paidCount: 0,
  readCount: 0,
  amountSum: '32385.08',
  remainingSum: '32385.08',
};

const meta = {
  title: '业务组件/账单与合同/PaymentNoticeTable 缴费通知',
  component: PaymentNoticeTable,
  args: {
    page: { ...pageOf(notices), summary },
    loadDetail,
    onDownload: async () => new File([], '缴费通知单.pdf'),
    onDownloadMonth: async () => new File([], '缴费通知单.zip'),
    onResend: fn(async () => undefined),
    onReissue: fn(async () => undefined),
    onIssue: fn(async () => ({ issued: 1, unchanged: 0, unreached: [] })),
    searchCompanies,
  },
} satisfies Meta<typeof PaymentNoticeTable>;
export default meta;
type Story = StoryObj<typeof PaymentNoticeTable>;

export const Default: Story = { name: '默认', play: () => shows('短信发送失败') };

export const Details: Story = {
  name: '详情',
  parameters: framed(760),
  async play() {
    await press('详情', await row(1));
    await shows('1001000000000000024', await dialog('缴费通知单'));
  },
};

export const Resend: Story = {
  name: '再次发送',
  parameters: framed(),
  async play({ args }) {
    await press('再次发送', await row(1));
    await answer('32,385.08 元');
    await expect(args.onResend).toHaveBeenCalledWith('notice-1');
  },
};
