import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from 'storybook/test';
import { CheckboxRows } from './CheckboxRows.tsx';

export default {
  title: '基础组件/CheckboxRows 分组多选',
  component: CheckboxRows,
  args: {
    'aria-label': '设施',
    groups: [{ id: 'free', name: '免费使用', children: [{ id: 'board', name: '白板' }] }],
    value: ['board', 'gone'],
    onValueChange: fn(),
  },
} satisfies Meta<typeof CheckboxRows>;

export const Vanished: StoryObj<typeof CheckboxRows> = {
  name: '已删除的选项可以取消勾选',
  async play({ args }) {
    await userEvent.click(await screen.findByRole('checkbox', { name: /已删除的选项/ }));
    await expect(args.onValueChange).toHaveBeenCalledWith(['board']);
  },
};
