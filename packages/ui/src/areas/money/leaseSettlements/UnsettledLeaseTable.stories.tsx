import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { fill, press, shows } from '../../../testing/play.ts';
import { framed } from '../../../testing/storyParameters.ts';
import { endedLease, preview } from './testing/settlementFixtures.ts';
import { UnsettledLeaseTable } from './UnsettledLeaseTable.tsx';

const settle = fn(async () => undefined);

const meta = {
  title: '业务组件/账单与合同/UnsettledLeaseTable 待退租结算',
  component: UnsettledLeaseTable,
  args: {
    page: pageOf([
      { ...endedLease, id: 'contract-1', deposit: '20000.00', surplus: '4642.86', owed: '0.00' },
    ]),
    settling: { preview: async () => preview, settle },
  },
} satisfies Meta<typeof UnsettledLeaseTable>;
export default meta;
type Story = StoryObj<typeof UnsettledLeaseTable>;

export const Default: Story = { name: '默认' };

export const Empty: Story = { name: '暂无数据', args: { page: pageOf([]) } };

export const Keeping: Story = {
  name: '扣留部分押金',
  parameters: framed(860),
  async play() {
    await press('结算');
    await fill('扣留金额', '1800');
    await expect(screen.getByRole('group', { name: '结算结果' })).toHaveTextContent('20,838.26');
    await press('确认结算');
    await shows('请输入扣留原因');
    await fill('扣留原因', '墙面开孔未恢复');
    await press('确认结算');
    await shows('已完成退租结算');
    await expect(settle).toHaveBeenCalledWith(
      expect.objectContaining({ contractId: 'contract-1', keptAmount: '1800', basis: 'basis-1' }),
    );
  },
};

export const Refused: Story = {
  name: '不能结算',
  parameters: framed(),
  args: {
    settling: { preview: () => Promise.reject(new Error('续租合同待审核，请先审核')), settle },
  },
  async play() {
    await press('结算');
    await shows('续租合同待审核，请先审核');
  },
};
