import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { press, shows } from '../../../testing/play.ts';
import { ProductDetailView } from './ProductDetailView.tsx';
import { product } from './testing/fixtures.ts';

export default {
  title: '业务组件/金融与评审/ProductDetailView 产品详情',
  component: ProductDetailView,
  args: { product: product('研发贷'), onFollow: fn(), onApply: fn(), onEnquire: fn() },
} satisfies Meta<typeof ProductDetailView>;
type Story = StoryObj<typeof ProductDetailView>;

export const Default: Story = {
  name: '申请',
  async play({ args }) {
    await press('申请贷款');
    await expect(args.onApply).toHaveBeenCalledWith(['研发贷']);
  },
};

export const Retired: Story = {
  name: '已下架',
  args: { product: product('周转贷', { onOffer: false, bankList: [] }) },
  async play() {
    await shows(/该产品已下架/);
    await expect(screen.queryByRole('button')).toBeNull();
  },
};

export const Loading: Story = { name: '加载中', args: { product: undefined } };
