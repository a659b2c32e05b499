import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from 'storybook/test';
import { Held } from '../../testing/Held.tsx';
import { fill } from '../../testing/play.ts';
import { TimeInput } from './TimeInput.tsx';

export default {
  title: '基础组件/TimeInput 时间',
  component: TimeInput,
  render: () => <Held initial="">{(control) => <TimeInput aria-label="时间" {...control} />}</Held>,
} satisfies Meta<typeof TimeInput>;

export const Typed: StoryObj<typeof TimeInput> = {
  name: '离开时整理格式',
  async play() {
    await fill('时间', '９３０');
    await userEvent.tab();
    await expect(screen.getByLabelText('时间')).toHaveValue('09:30');
  },
};
