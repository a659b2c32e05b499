import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, within } from 'storybook/test';
import { dialog, fill, gone, press, shows, tick } from '../../../testing/play.ts';
import { ProductCatalogue } from './ProductCatalogue.tsx';
import { products } from './testing/fixtures.ts';

export default {
  title: '业务组件/金融与评审/ProductCatalogue 金融超市',
  component: ProductCatalogue,
  args: {
    products,
    linkOf: (id) => ({ href: `#${id}` }),
    onFollow: fn(async () => undefined),
    onApply: fn(),
    onEnquire: fn(),
  },
} satisfies Meta<typeof ProductCatalogue>;
type Story = StoryObj<typeof ProductCatalogue>;

const card = (name: string) => within(screen.getByRole('article', { name }));

export const Default: Story = {
  name: '取消关注',
  async play({ args }) {
    await press('已关注');
    await expect(args.onFollow).toHaveBeenCalledWith({ id: '人才贷', followed: false });
  },
};

export const Compare: Story = {
  name: '筛选不丢已选产品，对比后一并申请',
  async play({ args }) {
    await tick(/对比/, card('人才贷'));
    await fill('金额(万)', '2000');
    await press('查询');
    await gone('订单贷');
    await tick(/对比/, card('研发贷'));
    await press('对比');
    const table = await dialog('产品对比');
    await expect(table.getByRole('cell', { name: /3\.1–/ })).toHaveTextContent('起点最低');
    await expect(table.queryByText('最长')).toBeNull();
    await press('一并申请');
    await expect(args.onApply).toHaveBeenCalledWith(['研发贷', '人才贷']);
  },
};

export const Empty: Story = {
  name: '暂无产品',
  args: { products: [] },
  play: () => shows('暂无数据'),
};

export const Loading: Story = { name: '加载中', args: { products: undefined } };
