import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from 'storybook/test';
import { applicant, detailLoader } from '../../../patterns/bookings/testing/fixtures.ts';
import { dialog, fill, press, shows } from '../../../testing/play.ts';
import { MeetingCalendar } from './MeetingCalendar.tsx';
import { reservations, schedule } from './testing/fixtures.ts';

export default {
  title: '业务组件/园区运营/MeetingCalendar 会议室日历',
  component: MeetingCalendar,
  args: {
    schedule,
    applicant,
    loadSchedule: async () => schedule,
    loadDetail: detailLoader(reservations),
    onReserve: fn(async () => undefined),
    onViewChange: fn(),
  },
} satisfies Meta<typeof MeetingCalendar>;

type Story = StoryObj<typeof MeetingCalendar>;

const cell = (name: string) => screen.findByLabelText(name);

export const Default: Story = { name: '按日' };
export const Loading: Story = { name: '加载中', args: { schedule: undefined, loading: true } };

export const Week: Story = {
  name: '按周（手机）',
  globals: { viewport: { value: 'phone' } },
  async play({ args }) {
    await userEvent.click(await screen.findByRole('radio', { name: '按周' }));
    await cell('周二 11:30–12:00 不可预约');
    await cell('周三 11:30–12:00 已占用 11:30–13:00');
    await press('后一周');
    await expect(args.onViewChange).toHaveBeenLastCalledWith({ mode: 'week', date: '2026-03-25' });
  },
};

export const Keyboard: Story = {
  name: '键盘多选，止于已占用的时段',
  async play({ args }) {
    const first = await cell('第一会议室 10:00–10:30 空闲');
    await expect(first).toHaveAttribute('tabindex', '0');
    first.focus();
    await userEvent.keyboard('{ArrowDown}{Shift>}{End}{/Shift}{Enter}');
    const form = await dialog('预约第一会议室');
    await fill('会议主题', '周会', form);
    await fill('参会人数', '8', form);
    await fill('茶歇', '8', form);
    await fill('速记', '0', form);
    await shows('350.00', form);
    await press('提交预约', form);
    await shows(/预约已提交/);
    await expect(args.onReserve).toHaveBeenCalledWith(
      expect.objectContaining({
        date: '2026-03-18',
        from: '10:30',
        to: '11:30',
        attendees: 8,
        extras: [{ id: '茶歇', quantity: 8 }],
      }),
    );
  },
};

export const Drag: Story = {
  name: '向上拖动',
  async play() {
    await userEvent.pointer([
      { keys: '[MouseLeft>]', target: await cell('第二会议室 15:00–15:30 空闲') },
      { target: await cell('第二会议室 14:00–14:30 空闲') },
      { keys: '[/MouseLeft]' },
    ]);
    const form = await dialog('预约第二会议室');
    await expect(form.getByLabelText('开始时间')).toHaveValue('14:00');
    await expect(form.getByLabelText('结束时间')).toHaveValue('15:30');
  },
};

export const OwnReservation: Story = {
  name: '点击自己的预约',
  async play() {
    await userEvent.click(await cell('第二会议室 10:30–11:00 项目周会 10:00–11:30 已通过'));
    await shows('茶歇 8 人', await dialog('预约详情'));
  },
};

const short = (from: string, to: string, id: string, subject: string) => ({
  roomId: '第一会议室',
  startTime: `2026-03-18 ${from}`,
  endTime: `2026-03-18 ${to}`,
  status: 1 as const,
  reservation: { id, subject },
});

export const SharedHalfHour: Story = {
  name: '同一个半小时里的两个预约',
  args: {
    schedule: {
      ...schedule,
      busy: [
        short('00:00', '00:10', 'booking-0', '交班'),
        short('00:10', '00:25', 'booking-1', '夜巡'),
      ],
    },
    loadDetail: fn(detailLoader(reservations)),
  },
  async play({ args }) {
    await shows('交班');
    await userEvent.click(await screen.findByText('夜巡'));
    await dialog('预约详情');
    await expect(args.loadDetail).toHaveBeenCalledWith('booking-1', expect.anything());
  },
};

export const TooManyExtras: Story = {
  name: '增值服务的数量过大',
  async play() {
    await userEvent.click(await cell('第二会议室 15:00–15:30 空闲'));
    const form = await dialog('预约第二会议室');
    await fill('茶歇', '2001', form);
    await shows('茶歇的数量须为不超过2000的整数', form);
  },
};
