import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { applicant } from '../../../patterns/bookings/testing/fixtures.ts';
import { pageOf } from '../../../testing/fixtures.ts';
import { dialog, fill, press, shows } from '../../../testing/play.ts';
import { CatalogueShelf } from './CatalogueShelf.tsx';
import { devices, deviceTypes, services, serviceTypes } from './testing/fixtures.ts';

export default {
  title: '业务组件/园区运营/CatalogueShelf 共享设备与服务',
  component: CatalogueShelf,
  args: {
    mark: 'device',
    page: pageOf(devices),
    types: deviceTypes,
    applicant,
    loadTaken: async ({ date }) => [{ startTime: `${date} 09:00`, endTime: `${date} 11:00` }],
    onOrder: fn(async () => undefined),
  },
} satisfies Meta<typeof CatalogueShelf>;

type Story = StoryObj<typeof CatalogueShelf>;

export const Default: Story = { name: '设备' };
export const Services: Story = {
  name: '服务',
  args: { mark: 'service', page: pageOf(services), types: serviceTypes },
};

export const Order: Story = {
  name: '预约设备',
  args: { page: pageOf(devices.slice(0, 1)) },
  async play({ args }) {
    await press('预约');
    const form = await dialog('预约设备');
    await fill('预约日期', '2026-03-20', form);
    await shows('已被预约：09:00–11:00');
    await fill('开始时间', '11', form);
    await fill('结束时间', '1030', form);
    await press('提交预约');
    await shows('结束时间须晚于开始时间');
    await fill('结束时间', '1230', form);
    await press('提交预约');
    await shows(/预约已提交/);
    await expect(args.onOrder).toHaveBeenCalledWith(
      expect.objectContaining({
        itemId: '高效液相色谱仪',
        date: '2026-03-20',
        from: '11:00',
        to: '12:30',
      }),
    );
  },
};
