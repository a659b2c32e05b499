import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { pageOf, searchCompanies } from '../../../testing/fixtures.ts';
import { answer, press, row, shows } from '../../../testing/play.ts';
import { PassList } from './PassList.tsx';
import { chemicals, delivery, passes } from './testing/fixtures.ts';

export default {
  title: '业务组件/园区运营/PassList 通行申请',
  component: PassList,
  args: {
    page: pageOf(passes),
    ownCompany: { id: delivery.companyId, name: delivery.companyName },
    loadDetail: async (id) => ({
      ...(passes.find((pass) => pass.id === id) ?? delivery),
      timeline: [],
    }),
    searchChemicals: async () => chemicals,
    onAdd: fn(async () => undefined),
    onWithdraw: fn(async () => undefined),
  },
} satisfies Meta<typeof PassList>;

type Story = StoryObj<typeof PassList>;

export const Default: Story = { name: '企业' };
export const Empty: Story = { name: '暂无数据', args: { page: pageOf([]) } };

export const Review: Story = {
  name: '园区审核',
  args: { ownCompany: undefined, searchCompanies, onDecide: fn(async () => undefined) },
  async play({ args }) {
    await press('通过');
    await answer('危废转运');
    await shows('审批成功');
    await expect(args.onDecide).toHaveBeenCalledWith('4', { state: 1 });
  },
};

export const Again: Story = {
  name: '再次申请并增删物品',
  async play({ args }) {
    await press('再次申请', await row(1));
    await press('添加物品');
    await press('提交');
    await shows('请选择物品');
    await press('移除物品2');
    await press('提交');
    await shows('已提交，审核通过后即可通行');
    await expect(args.onAdd).toHaveBeenCalledWith(
      expect.objectContaining({ formType: 'wht', things: [{ chemicalId: 'acid', thingsNum: 6 }] }),
    );
  },
};

const thirtyThings = Array.from({ length: 30 }, (_, index) => ({
  thingsDetail: { id: `${index}`, name: `试剂${index}` },
  thingsSpecification: '1L/瓶',
  thingsNum: 1,
}));

export const FullDelivery: Story = {
  name: '物品满三十种',
  args: { page: pageOf([{ ...delivery, things: thirtyThings }]) },
  async play() {
    await press('再次申请');
    await shows(/最多添加30种物品/);
    await expect(screen.getByText('添加物品').closest('button')).toBeDisabled();
  },
};

export const ReadOnly: Story = {
  name: '企业已迁出，只能查看',
  args: { onAdd: undefined, onWithdraw: undefined },
  async play() {
    await shows('易制毒', await row(1));
    await expect(screen.queryByRole('button', { name: /申请|撤回/ })).toBeNull();
  },
};
