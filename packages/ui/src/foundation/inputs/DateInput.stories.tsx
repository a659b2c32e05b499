import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from 'storybook/test';
import { Held } from '../../testing/Held.tsx';
import { fill, press, shows } from '../../testing/play.ts';
import { DateInput } from './DateInput.tsx';

const meta = {
  title: '基础组件/DateInput 日期',
  component: DateInput,
  args: { value: '', onValueChange: () => undefined, 'aria-label': '日期' },
  render: (args) => (
    <Held initial={args.value}>{(control) => <DateInput {...args} {...control} />}</Held>
  ),
} satisfies Meta<typeof DateInput>;
export default meta;
type Story = StoryObj<typeof DateInput>;

const input = () => screen.getByLabelText('日期');

export const Default: Story = { name: '默认' };

export const Typed: Story = {
  name: '键入',
  async play() {
    await fill('日期', '2026年3月1日');
    await userEvent.tab();
    await expect(input()).toHaveValue('2026-03-01');
  },
};

export const Picked: Story = {
  name: '点选',
  args: { max: '2026-03-18' },
  async play() {
    await userEvent.click(input());
    await expect(await screen.findByLabelText(/2026年3月19日/)).toHaveAttribute(
      'aria-disabled',
      'true',
    );
    await userEvent.click(screen.getByLabelText(/2026年3月1日/));
    await expect(input()).toHaveValue('2026-03-01');
    await userEvent.click(input());
    await shows('2026年3月');
  },
};

export const Month: Story = {
  name: '月份',
  args: { precision: 'month' },
  async play() {
    await userEvent.click(input());
    await press('上一年');
    await userEvent.click(screen.getByText('12月'));
    await expect(input()).toHaveValue('2025.12');
  },
};
