import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { pageOf, searchCompanies } from '../../../testing/fixtures.ts';
import { press, shows } from '../../../testing/play.ts';
import { products } from '../products/testing/fixtures.ts';
import { OwnFinanceDemands } from './OwnFinanceDemands.tsx';
import { financeDemands, loadFinanceDemand } from './testing/fixtures.ts';

export default {
  title: '业务组件/金融与评审/OwnFinanceDemands 融资需求',
  component: OwnFinanceDemands,
  args: {
    page: pageOf(financeDemands),
    products,
    loadDetail: loadFinanceDemand,
    onAdd: fn(),
    onWithdraw: fn(),
    onApply: fn(),
  },
} satisfies Meta<typeof OwnFinanceDemands>;
type Story = StoryObj<typeof OwnFinanceDemands>;

export const Default: Story = { name: '各种状态', play: () => shows('1,200') };

export const Referred: Story = {
  name: '按推荐的产品申请贷款',
  args: { openedId: 'referred' },
  async play({ args }) {
    await press('申请贷款');
    await expect(args.onApply).toHaveBeenCalledWith(['研发贷']);
  },
};

export const ForACompany: Story = {
  name: '园区人员代为提交',
  args: { asking: true, searchCompanies },
  async play() {
    await press('提交');
    await shows('请选择企业');
  },
};
