import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { detailLoader } from '../../../patterns/bookings/testing/fixtures.ts';
import { pageOf } from '../../../testing/fixtures.ts';
import { dialog, fill, press, shows } from '../../../testing/play.ts';
import { ReservationList } from './ReservationList.tsx';
import { meetingServices, reservations } from './testing/fixtures.ts';

export default {
  title: '业务组件/园区运营/ReservationList 会议室预约记录',
  component: ReservationList,
  args: {
    variant: 'audit',
    page: pageOf(reservations),
    services: meetingServices,
    loadDetail: detailLoader(reservations),
    onDecide: fn(async () => undefined),
    onEnd: fn(async () => undefined),
  },
} satisfies Meta<typeof ReservationList>;

type Story = StoryObj<typeof ReservationList>;

export const Default: Story = { name: '审核' };

export const End: Story = {
  name: '结束会议：已订的服务按原价',
  args: { variant: 'usage', page: pageOf(reservations.slice(1, 2)) },
  async play({ args }) {
    await press('结束会议');
    const form = await dialog('结束会议');
    await fill('实际结束时间', '1110', form);
    await fill('速记', '1', form);
    await shows('835.00', form);
    await press('结束并生成账单', form);
    await shows(/会议已结束/);
    await expect(args.onEnd).toHaveBeenCalledWith({
      id: 'booking-1',
      from: '09:00',
      to: '11:10',
      unusualHours: false,
      extras: [
        { id: '茶歇', quantity: 8 },
        { id: '速记', quantity: 1 },
      ],
    });
  },
};
