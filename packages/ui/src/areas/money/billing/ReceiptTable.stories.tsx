import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from 'storybook/test';
import { pageOf, searchCompanies } from '../../../testing/fixtures.ts';
import { dialog, fill, press, row, shows } from '../../../testing/play.ts';
import { framed } from '../../../testing/storyParameters.ts';
import { ReceiptTable } from './ReceiptTable.tsx';
import { bill, receipts, rentBills } from './testing/billFixtures.ts';

const meta = {
  title: '业务组件/账单与合同/ReceiptTable 收款记录',
  component: ReceiptTable,
  args: {
    page: { ...pageOf(receipts), summary: { paymentSum: '500.00', refundSum: '500.00' } },
    onRecord: fn(async () => undefined),
    onReverse: fn(async () => undefined),
    onDownload: fn(async () => new File([], '收据.pdf')),
    loadOwing: async () => [bill(0), ...rentBills.slice(0, 2)],
    searchCompanies,
  },
} satisfies Meta<typeof ReceiptTable>;
export default meta;
type Story = StoryObj<typeof ReceiptTable>;

export const Default: Story = { name: '默认' };

export const Reversed: Story = {
  name: '已冲销的单据',
  parameters: framed(),
  async play() {
    await press('详情', await row(3));
    await shows(/冲销：记错了企业/);
  },
};

export const Printed: Story = {
  name: '下载收据',
  parameters: framed(),
  async play({ args }) {
    await press('详情', await row(3));
    await press(/^下载(收据|退款单)$/);
    await expect(args.onDownload).toHaveBeenCalledWith(receipts[2]?.id);
  },
};

export const SeveralBills: Story = {
  name: '一笔收款分配到多张账单',
  parameters: framed(760),
  async play({ args }) {
    await press('登记收款');
    const form = await dialog('登记收款');
    await fill('企业名称', '犇鑫', form);
    await userEvent.click(await screen.findByRole('option', { name: /犇鑫/ }));
    await fill('收款金额', '12162', form);
    const share = (name: RegExp) => form.findByRole('textbox', { name });
    await expect(await share(/分配给租金 A1栋 1层/)).toHaveValue('12000.00');

    await userEvent.clear(await share(/分配给租金 A1栋 1层/));
    await shows(/余下 12,000.00 元记为预收款/);
    await userEvent.type(await share(/分配给租金 A1栋 2层/), '12000');
    await press('确定');
    await shows('已登记收款');
    await expect(args.onRecord).toHaveBeenCalledWith(
      expect.objectContaining({
        lines: [
          { billId: 'bill-1', version: 1, amount: '162' },
          { billId: 'rent-2', version: 1, amount: '12000' },
        ],
      }),
    );
  },
};
