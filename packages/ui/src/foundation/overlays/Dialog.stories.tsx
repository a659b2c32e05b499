import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, userEvent } from 'storybook/test';
import { answer, dialog, press, shows } from '../../testing/play.ts';
import { framed } from '../../testing/storyParameters.ts';
import { useFeedback } from '../feedback/feedback.ts';
import { Button } from '../primitives/Button.tsx';
import { Dialog } from './Dialog.tsx';

const meta = {
  title: '基础组件/Dialog 对话框',
  component: Dialog,
  parameters: framed(320),
  args: { title: '账单说明', children: '水费按月结算，次月 15 日前缴清。', onClose: fn() },
} satisfies Meta<typeof Dialog>;
export default meta;
type Story = StoryObj<typeof Dialog>;

export const Default: Story = {
  name: '默认',
  async play({ args }) {
    await dialog('账单说明');
    await userEvent.keyboard('{Escape}');
    await expect(args.onClose).toHaveBeenCalledOnce();
  },
};

function DeleteButton() {
  const { confirm, toast } = useFeedback();
  const ask = async () =>
    (await confirm({ message: '确定删除？', danger: true, cancelMessage: '已取消删除' })) &&
    toast('删除成功');
  return <Button onClick={ask}>删除</Button>;
}

/** `useFeedback()` 提供确认框与轻提示。 */
export const Confirmation: Story = {
  name: '确认与轻提示',
  render: () => <DeleteButton />,
  async play() {
    await press('删除');
    await answer('确定删除？', '取消');
    await shows('已取消删除');
    await press('删除');
    await shows('确定删除？');
  },
};
