import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { fill, press, shows } from '../../../testing/play.ts';
import { MeetingOptionTable } from './MeetingOptionTable.tsx';
import { meetingServices, places } from './testing/fixtures.ts';

export default {
  title: '业务组件/园区运营/MeetingOptionTable 场地、设施与增值服务',
  component: MeetingOptionTable,
  args: {
    kind: 'service',
    page: pageOf(meetingServices),
    onAdd: fn(async () => undefined),
    onEdit: fn(async () => undefined),
  },
} satisfies Meta<typeof MeetingOptionTable>;

type Story = StoryObj<typeof MeetingOptionTable>;

export const Places: Story = { name: '场地', args: { kind: 'place', page: pageOf(places) } };

export const AddService: Story = {
  name: '新增增值服务',
  async play({ args }) {
    await press('新增');
    await fill('增值服务名称', '工作餐');
    await fill('单价', '30.5');
    await fill('计价单位', '份');
    await press('确定');
    await shows('添加成功');
    await expect(args.onAdd).toHaveBeenCalledWith({ name: '工作餐', price: '30.5', unit: '份' });
  },
};
