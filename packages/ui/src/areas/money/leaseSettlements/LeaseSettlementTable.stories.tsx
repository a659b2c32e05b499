import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { fill, press, row, shows } from '../../../testing/play.ts';
import { framed } from '../../../testing/storyParameters.ts';
import { LeaseSettlementTable } from './LeaseSettlementTable.tsx';
import { settlement } from './testing/settlementFixtures.ts';

const undone = {
  ...settlement,
  id: 'settlement-0',
  settlementNo: 'JS202603090001',
  settledOn: '2026-03-09',
  undoing: { at: '2026-03-10T02:00:00Z', by: '陈思颖', reason: '漏了二月的水费' },
};

const meta = {
  title: '业务组件/账单与合同/LeaseSettlementTable 退租结算单',
  component: LeaseSettlementTable,
  args: {
    page: pageOf([settlement, undone]),
    onDownload: fn(async () => new File([], '退租结算单.pdf')),
    onUndo: fn(async () => undefined),
  },
} satisfies Meta<typeof LeaseSettlementTable>;
export default meta;
type Story = StoryObj<typeof LeaseSettlementTable>;

export const Default: Story = { name: '默认' };

export const Undone: Story = {
  name: '已撤销的结算单',
  parameters: framed(760),
  async play() {
    await press('详情', await row(2));
    await shows(/撤销：漏了二月的水费/);
  },
};

export const Undoing: Story = {
  name: '撤销',
  parameters: framed(),
  async play({ args }) {
    await press('撤销', await row(1));
    await fill('撤销原因', '扣留金额有误');
    await press('确定');
    await shows('已撤销结算');
    await expect(args.onUndo).toHaveBeenCalledWith({ id: 'settlement-1', reason: '扣留金额有误' });
  },
};
