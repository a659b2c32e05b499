import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from 'storybook/test';
import { row, shows, tick } from '../../testing/play.ts';
import { ChartCard } from './ChartCard.tsx';

const months = [
  { id: '2026.01', passed: 1200, refused: 300, rate: 80 },
  { id: '2026.02', passed: 0, refused: 0, rate: null },
  { id: '2026.03', passed: 900.5, refused: 600, rate: 60 },
];
type Month = (typeof months)[number];
const onOpen = fn();

export default {
  title: '通用模式/ChartCard 图表',
  component: ChartCard<Month>,
  args: {
    title: '各月审批',
    rows: months,
    stacked: true,
    series: [
      { name: '通过', unit: '万元', value: (month) => month.passed },
      { name: '未通过', unit: '万元', colour: 'neutral', value: (month) => month.refused },
      { name: '通过率', unit: '%', kind: 'line', colour: 'info', value: (month) => month.rate },
    ],
  },
} satisfies Meta<typeof ChartCard<Month>>;
type Story = StoryObj<typeof ChartCard<Month>>;

export const Default: Story = { name: '柱与折线', play: () => shows('100%') };

export const AsTable: Story = {
  name: '数据表通往记录',
  args: { linkOf: ({ id }) => ({ href: `#${id}`, onOpen: () => onOpen(id) }) },
  async play() {
    await tick('显示为数据表');
    await shows('1,200', await row(1));
    await shows('--', await row(2));
    await userEvent.click(screen.getByRole('link', { name: '2026.03' }));
    await expect(onOpen).toHaveBeenCalledWith('2026.03');
  },
};

export const Empty: Story = {
  name: '全部为零',
  args: { rows: months.slice(1, 2) },
  play: () => shows('暂无数据'),
};

export const Loading: Story = { name: '加载中', args: { rows: undefined } };
