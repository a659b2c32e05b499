import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { answer, press, shows } from '../../../testing/play.ts';
import { PitchReview } from './PitchReview.tsx';
import { loadPitch, pitches } from './testing/fixtures.ts';

export default {
  title: '业务组件/园区服务/PitchReview 路演审核',
  component: PitchReview,
  args: { page: pageOf(pitches), loadDetail: loadPitch, onDecide: fn() },
} satisfies Meta<typeof PitchReview>;
type Story = StoryObj<typeof PitchReview>;

export const Default: Story = { name: '各种状态', play: () => shows('8,000') };

export const LastPlace: Story = {
  name: '提醒最后一个名额',
  async play({ args }) {
    await press('通过');
    await answer('这是本场的最后一个路演名额');
    await expect(args.onDecide).toHaveBeenCalledWith('waiting', { state: 1 });
  },
};
