import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { dialog, fill, press, row, shows } from '../../../testing/play.ts';
import { ParkListEditor } from './ParkListEditor.tsx';

const done = async () => null;

const meta = {
  title: '业务组件/企业与账号/ParkListEditor 园区选项',
  component: ParkListEditor,
  args: {
    list: 'providerTypes',
    rows: [
      {
        id: '101',
        name: '检测',
        used: true,
        children: [{ id: '101-103', name: '计量校准', used: true }],
      },
      { id: '102', name: '物流', used: false, retired: true },
    ],
    onAdd: fn(done),
    onRename: fn(done),
    onSetRetired: fn(done),
    onMove: fn(done),
    onDelete: fn(done),
  },
} satisfies Meta<typeof ParkListEditor>;
export default meta;
type Story = StoryObj<typeof ParkListEditor>;

export const Default: Story = {
  name: '新增下级',
  async play({ args }) {
    await press('新增服务类型', await row(1));
    await fill('名称', '验证\n\n 注册 ', await dialog('新增服务类型：检测'));
    await press('确定');
    await shows('计量校准');
    await expect(args.onAdd).toHaveBeenCalledWith({
      list: 'providerTypes',
      path: ['101'],
      names: ['验证', '注册'],
    });
  },
};

export const Move: Story = {
  name: '调整顺序',
  async play({ args }) {
    await press('上移', await row(2));
    await expect(args.onMove).toHaveBeenCalledWith({ list: 'providerTypes', path: ['102'], to: 0 });
  },
};

export const Empty: Story = {
  name: '无数据',
  args: { list: 'regions', rows: [] },
  play: () => shows('暂无数据'),
};
