import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { dialogsClosed, press, row, shows, tick } from '../../../testing/play.ts';
import { RegionDutyTable } from './RegionDutyTable.tsx';
import { done, staff } from './testing/people.ts';

const meta = {
  title: '业务组件/企业与账号/RegionDutyTable 区域负责人',
  component: RegionDutyTable,
  args: {
    rows: [
      { id: 'a', rooms: 24, companies: 9, stewards: staff, version: 2 },
      { id: '加速器一期', rooms: 0, companies: 0, stewards: [], version: 1 },
    ],
    loadStaff: async () => staff,
    onEdit: fn(done),
  },
} satisfies Meta<typeof RegionDutyTable>;
export default meta;
type Story = StoryObj<typeof RegionDutyTable>;

export const Default: Story = {
  name: '设置负责人',
  async play({ args }) {
    await press('设置负责人', await row(2));
    await tick('赵建国');
    await press('确定');
    await dialogsClosed();
    await expect(args.onEdit).toHaveBeenCalledWith({
      id: '加速器一期',
      version: 1,
      userIds: ['zhao'],
    });
  },
};

export const Failed: Story = {
  name: '加载失败',
  args: { error: new Error('服务器错误') },
  play: () => shows('服务器错误'),
};
