import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { answer, press, row, shows } from '../../../testing/play.ts';
import { PayeeAccountTable } from './PayeeAccountTable.tsx';
import { payeeAccounts } from './testing/contractFixtures.ts';

const meta = {
  title: '业务组件/账单与合同/PayeeAccountTable 收款账户',
  component: PayeeAccountTable,
  args: {
    page: pageOf(payeeAccounts),
    onAdd: fn(),
    onEdit: fn(),
    onDelete: fn(async (ids: string[]) => ({ done: ids, skipped: [] })),
  },
} satisfies Meta<typeof PayeeAccountTable>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = { name: '默认' };

export const Empty: Story = {
  name: '暂无数据',
  args: { page: pageOf([]) },
  play: () => shows('暂无数据'),
};

export const Delete: Story = {
  name: '只能删除未使用的账户',
  async play() {
    await expect((await row(1)).getByRole('button', { name: '删除' })).toBeDisabled();
    await press('删除', await row(2));
    await answer('确定删除？');
    await shows('删除成功');
  },
};
