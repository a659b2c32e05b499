import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { dialogsClosed, fill, press, row, shows } from '../../../testing/play.ts';
import { ProductTable } from './ProductTable.tsx';
import { BANKS, product } from './testing/fixtures.ts';

export default {
  title: '业务组件/金融与评审/ProductTable 金融产品管理',
  component: ProductTable,
  args: {
    page: pageOf([
      product('研发贷'),
      product('订单贷', { onOffer: false, bankList: [] }),
      product('周转贷', { onOffer: false, available: false }),
    ]),
    categories: [{ value: 'credit', label: '信用贷款' }],
    banks: BANKS,
    onAdd: fn(),
    onEdit: fn(),
    onDelete: fn(),
  },
} satisfies Meta<typeof ProductTable>;
type Story = StoryObj<typeof ProductTable>;

export const Default: Story = { name: '各种状态', play: () => shows('无银行承办') };

export const Edit: Story = {
  name: '编辑时核对额度',
  async play({ args }) {
    await press('编辑', await row(1));
    await fill('最高额度', '99');
    await press('确定');
    await shows('最高额度不能低于最低额度');
    await fill('最高额度', '１２００。５');
    await press('确定');
    await dialogsClosed();
    await expect(args.onEdit).toHaveBeenCalledWith(
      expect.objectContaining({ id: '研发贷', version: 3, maxAmount: '1200.5', available: true }),
    );
  },
};
