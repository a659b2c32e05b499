import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { row, shows, tick } from '../../../testing/play.ts';
import { ArrearsTabs } from './ArrearsTabs.tsx';
import { CollectionOverview } from './CollectionOverview.tsx';

const sums = (receivable: number, received: number) => ({
  receivable: receivable.toFixed(2),
  received: received.toFixed(2),
  outstanding: (receivable - received).toFixed(2),
});

export default {
  title: '业务组件/账单与合同/CollectionOverview 收缴统计',
  component: CollectionOverview,
  subcomponents: { ArrearsTabs },
  args: {
    filters: {},
    onFilter: fn(),
    report: {
      total: sums(300_000, 229_999),
      months: [
        { id: '2026.01', ...sums(120_000, 119_999) },
        { id: '2026.02', ...sums(80_000, 70_000) },
        { id: '2026.03', ...sums(100_000, 40_000) },
      ],
      families: [
        { id: 'water', ...sums(50_000, 49_999) },
        { id: 'rent', ...sums(250_000, 180_000) },
      ],
    },
  },
} satisfies Meta<typeof CollectionOverview>;
type Story = StoryObj<typeof CollectionOverview>;

export const Chart: Story = {
  name: '柱状图',
  play: async () => expect(await screen.findByRole('img', { name: /柱状图/ })).toBeVisible(),
};

export const Table: Story = {
  name: '数据表',
  async play() {
    await tick('显示为数据表');
    await shows('99.9%', await row(1));
  },
};
