import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { dialog, fill, press, row, shows } from '../../../testing/play.ts';
import { ChemicalList } from './ChemicalList.tsx';
import { chemicals } from './testing/fixtures.ts';

export default {
  title: '业务组件/园区运营/ChemicalList 危化品目录',
  component: ChemicalList,
  args: {
    page: pageOf(chemicals),
    onAdd: fn(async () => undefined),
    onEdit: fn(async () => undefined),
    onAvailableChange: fn(async () => undefined),
  },
} satisfies Meta<typeof ChemicalList>;

type Story = StoryObj<typeof ChemicalList>;

export const Default: Story = { name: '默认' };
export const Empty: Story = { name: '暂无数据', args: { page: pageOf([]) } };

export const Edit: Story = {
  name: '编辑',
  async play({ args }) {
    await press('编辑', await row(2));
    await fill('CAS号', '６４-17-5', await dialog('编辑危化品'));
    await press('确定');
    await shows('修改成功');
    await expect(args.onEdit).toHaveBeenCalledWith(
      expect.objectContaining({ id: 'ethanol', version: 3, casNumber: '64-17-5' }),
    );
  },
};
