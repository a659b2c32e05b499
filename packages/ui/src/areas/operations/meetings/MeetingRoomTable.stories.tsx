import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { dialog, fill, press, row, shows, tick } from '../../../testing/play.ts';
import { MeetingRoomTable } from './MeetingRoomTable.tsx';
import { facilities, places, rooms } from './testing/fixtures.ts';

export default {
  title: '业务组件/园区运营/MeetingRoomTable 会议室管理',
  component: MeetingRoomTable,
  args: {
    page: pageOf(rooms),
    places,
    facilities,
    onAdd: fn(async () => undefined),
    onEdit: fn(async () => undefined),
    onAvailableChange: fn(async () => undefined),
  },
} satisfies Meta<typeof MeetingRoomTable>;

type Story = StoryObj<typeof MeetingRoomTable>;

export const Default: Story = { name: '默认' };

export const Edit: Story = {
  name: '编辑',
  async play({ args }) {
    await press('编辑', await row(1));
    const form = await dialog('编辑会议室');
    await fill('关闭时间', '8', form);
    await press('确定', form);
    await shows('关闭时间须晚于开放时间');
    await fill('关闭时间', '2130', form);
    await tick('白板', form);
    await press('确定', form);
    await shows('修改成功');
    await expect(args.onEdit).toHaveBeenCalledWith(
      expect.objectContaining({ version: 2, closesAt: '21:30', facilityIds: ['投影', '白板'] }),
    );
  },
};
