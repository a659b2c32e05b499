import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { detailLoader } from '../../../patterns/bookings/testing/fixtures.ts';
import { pageOf } from '../../../testing/fixtures.ts';
import { answer, fill, press, row, shows } from '../../../testing/play.ts';
import { CatalogueOrders } from './CatalogueOrders.tsx';
import { orders } from './testing/fixtures.ts';

export default {
  title: '业务组件/园区运营/CatalogueOrders 预约订单',
  component: CatalogueOrders,
  args: {
    variant: 'device',
    page: pageOf(orders),
    loadDetail: detailLoader(orders, ['另有 1 个待处理的预约与此时段重叠']),
    onDecide: fn(async () => undefined),
  },
} satisfies Meta<typeof CatalogueOrders>;

type Story = StoryObj<typeof CatalogueOrders>;

export const Default: Story = { name: '默认' };

export const Accept: Story = {
  name: '接受前提示重叠的预约',
  async play({ args }) {
    await press('接受');
    await answer('与此时段重叠');
    await shows('已接受该预约');
    await expect(args.onDecide).toHaveBeenCalledWith('booking-0', { state: 1 });
  },
};

export const Reject: Story = {
  name: '拒绝须填原因',
  async play({ args }) {
    await press('拒绝');
    await press('确定');
    await shows('请输入拒绝原因');
    await fill('拒绝原因', '设备检修');
    await press('确定');
    await shows('拒绝成功');
    await expect(args.onDecide).toHaveBeenCalledWith('booking-0', {
      state: -1,
      reason: '设备检修',
    });
  },
};

export const Own: Story = {
  name: '申请人取消',
  args: { variant: 'own', onDecide: undefined, onCancel: fn(async () => undefined) },
  async play({ args }) {
    await press('取消预约', await row(2));
    await answer('2026-03-21 09:00–11:30');
    await expect(args.onCancel).toHaveBeenCalledWith('booking-1');
  },
};
