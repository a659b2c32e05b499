import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { answer, dialog, fill, press, shows } from '../../../testing/play.ts';
import { framed } from '../../../testing/storyParameters.ts';
import { bill, loadDetail } from '../billing/testing/billFixtures.ts';
import { CompanyAccountView } from './CompanyAccountView.tsx';
import { accountDetail } from './testing/accountFixtures.ts';

const meta = {
  title: '业务组件/账单与合同/CompanyAccountView 企业账户',
  component: CompanyAccountView,
  args: {
    account: accountDetail,
    loadOwing: async () => [bill(0, { cost: '23164.48', remainingAmount: '23164.48' })],
    loadBill: loadDetail,
    onRecord: fn(async () => undefined),
    onReverse: fn(async () => undefined),
    onAdjust: fn(async () => undefined),
    onReverseAdjustment: fn(async () => undefined),
    onApplyCredit: fn(async () => undefined),
    onSurplusToCredit: fn(async () => undefined),
  },
} satisfies Meta<typeof CompanyAccountView>;
export default meta;
type Story = StoryObj<typeof CompanyAccountView>;

export const Default: Story = { name: '默认', play: () => shows('减免 62.00') };

export const Loading: Story = { name: '加载中', args: { account: undefined } };

export const Failing: Story = {
  name: '加载失败',
  args: { account: undefined, error: new Error('服务器错误') },
  play: () => shows('服务器错误'),
};

export const Paying: Story = {
  name: '多付的部分记为预收款',
  parameters: framed(760),
  async play({ args }) {
    await press('收款');
    const form = await dialog('登记收款');
    await shows('23,164.48', form);
    await fill('收款金额', '23200', form);
    await shows(/余下 35.52 元记为预收款/, form);
    await press('确定', form);
    await shows('已登记收款');
    await expect(args.onRecord).toHaveBeenCalledWith(
      expect.objectContaining({ companyId: 'company-0', credit: '35.52' }),
    );
  },
};

export const Applying: Story = {
  name: '用预收款抵扣',
  parameters: framed(760),
  async play({ args }) {
    await press('抵扣');
    await answer('用预收款 35.52 元抵扣');
    await shows('已抵扣');
    await expect(args.onApplyCredit).toHaveBeenCalledWith({ companyId: 'company-0' });
  },
};
