import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { dialog, press, row, shows, tick } from '../../../testing/play.ts';
import { framed } from '../../../testing/storyParameters.ts';
import { ContractBillTable } from './ContractBillTable.tsx';
import { contractBillGroup } from './testing/contractFixtures.ts';

const meta = {
  title: '业务组件/账单与合同/ContractBillTable 合同账单',
  component: ContractBillTable,
  args: {
    page: pageOf([contractBillGroup(0), contractBillGroup(1), contractBillGroup(2, false)]),
    loadBills: async () => [],
    onPush: fn(async () => ({ done: ['1'], skipped: [], companies: [] })),
  },
} satisfies Meta<typeof ContractBillTable>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  name: '默认',
  async play() {
    await expect((await row(3)).getByRole('checkbox')).toBeDisabled();
    await press('批量推送');
    await shows('请先选择要推送的项');
  },
};

export const BatchPush: Story = {
  name: '批量推送，默认逾期与本期',
  parameters: framed(),
  async play({ args }) {
    await tick(/HT20260000/);
    await tick(/HT20260001/);
    await press('批量推送');
    const chooser = await dialog('批量推送');
    await shows('此操作将向指定用户推送, 是否继续?', chooser);
    await expect(chooser.queryByRole('checkbox', { name: '已结清' })).toBeNull();
    await press('确定', chooser);
    await shows('批量推送成功');
    await expect(args.onPush).toHaveBeenCalledWith({
      contractNos: ['HT20260000', 'HT20260001'],
      periodKeys: [20, 10],
    });
  },
};

export const NothingToPush: Story = {
  name: '均已结清时不显示推送',
  args: { page: pageOf([contractBillGroup(0, false)]) },
  async play() {
    await expect((await row(1)).getByRole('button', { name: '明细' })).toBeVisible();
    await expect(screen.queryByRole('button', { name: /推送/ })).toBeNull();
  },
};
