import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { answer, press, row, shows } from '../../../testing/play.ts';
import { CompanySourceTable } from './CompanySourceTable.tsx';
import { done } from './testing/people.ts';

const meta = {
  title: '业务组件/企业与账号/CompanySourceTable 企业来源',
  component: CompanySourceTable,
  args: {
    rows: [
      { id: 'fair', name: '招商推介会', outside: 3, settled: 9, version: 1 },
      { id: 'site', name: '官网咨询', outside: 0, settled: 0, version: 1 },
    ],
    onAdd: fn(done),
    onEdit: fn(done),
    onDelete: fn(done),
  },
} satisfies Meta<typeof CompanySourceTable>;
export default meta;
type Story = StoryObj<typeof CompanySourceTable>;

export const Default: Story = {
  name: '只有未使用的来源可以删除',
  async play({ args }) {
    await shows('75%', await row(1));
    await press('删除');
    await answer('官网咨询');
    await shows('删除成功');
    await expect(args.onDelete).toHaveBeenCalledWith('site');
  },
};

export const Empty: Story = { name: '无数据', args: { rows: [] }, play: () => shows('暂无数据') };
