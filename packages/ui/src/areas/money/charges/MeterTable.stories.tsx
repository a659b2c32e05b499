import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, userEvent } from 'storybook/test';
import { dialog, fill, press, row, shows } from '../../../testing/play.ts';
import { MeterTable } from './MeterTable.tsx';
import { meterPage, readingSheet, searchCompanies } from './testing/chargeFixtures.ts';

const meta = {
  title: '业务组件/账单与合同/MeterTable 抄表',
  component: MeterTable,
  args: {
    page: meterPage,
    searchCompanies,
    onAdd: fn(),
    onEdit: fn(),
    onRead: fn(),
    onClear: fn(),
    onRebill: fn(),
    onDelete: fn(async (ids: string[]) => ({ done: ids, skipped: [] })),
    onDownloadSheet: readingSheet,
    onImportSheet: fn(),
  },
} satisfies Meta<typeof MeterTable>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = { name: '默认' };

export const Empty: Story = {
  name: '暂无数据',
  args: {
    page: { rows: [], total: 0, summary: { month: '2026.03', meters: 0, unread: 0, blocked: 0 } },
  },
  play: () => shows('暂无数据'),
};

export const Refused: Story = {
  name: '在行内抄表，读数有误',
  args: { onRead: fn(() => Promise.reject(new Error('本期读数不能小于上期读数 1204.5'))) },
  async play({ args }) {
    await fill('A1-0101 电表 D1 本期读数', '5');
    await userEvent.keyboard('{Enter}');
    await shows('本期读数不能小于上期读数 1204.5');
    await expect(args.onRead).toHaveBeenCalledWith({
      id: '1',
      version: 1,
      month: '2026.03',
      currentReading: '5',
    });
  },
};

export const Correct: Story = {
  name: '更正已出账的读数',
  async play() {
    await press('更正读数', await row(3));
    await shows(/该读数已出账/, await dialog('更正读数'));
  },
};
