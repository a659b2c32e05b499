import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { LONG_COMPANY } from '../../testing/fixtures.ts';
import { shows } from '../../testing/play.ts';
import { RankedBars } from './RankedBars.tsx';

export default {
  title: '通用模式/RankedBars 条形排行',
  component: RankedBars,
  args: {
    label: '授信排行',
    unit: '万元',
    bars: [
      { id: '1', label: '生物医药研发贷', value: 5200, note: '6 笔', to: { href: '#loans' } },
      { id: '2', label: LONG_COMPANY, value: 1350.5, colour: 'warning' },
      { id: '3', label: '医药订单贷', value: 0 },
    ],
  },
} satisfies Meta<typeof RankedBars>;
type Story = StoryObj<typeof RankedBars>;

export const Default: Story = {
  name: '默认',
  async play() {
    await shows('1,350.5 万元');
    await expect(screen.getByRole('link')).toHaveAttribute('href', '#loans');
  },
};

export const Empty: Story = { name: '暂无数据', args: { bars: [] }, play: () => shows('暂无数据') };
