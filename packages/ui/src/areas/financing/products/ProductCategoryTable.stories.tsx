import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { failWith, pageOf } from '../../../testing/fixtures.ts';
import { answer, dialogsClosed, fill, press, shows } from '../../../testing/play.ts';
import { ProductCategoryTable } from './ProductCategoryTable.tsx';

export default {
  title: '业务组件/金融与评审/ProductCategoryTable 产品分类',
  component: ProductCategoryTable,
  args: {
    page: pageOf([{ id: 'credit', name: '信用贷款', sortOrder: 1, productNum: 4, version: 1 }]),
    onAdd: fn(),
    onEdit: fn(),
    onDelete: failWith('该分类下还有4个产品'),
  },
} satisfies Meta<typeof ProductCategoryTable>;
type Story = StoryObj<typeof ProductCategoryTable>;

export const Default: Story = {
  name: '新分类排在最后',
  async play({ args }) {
    await press('新增分类');
    await fill('分类名称', '融资租赁');
    await press('确定');
    await dialogsClosed();
    await expect(args.onAdd).toHaveBeenCalledWith({ name: '融资租赁', sortOrder: 2 });
  },
};

export const InUse: Story = {
  name: '删除被拒绝',
  async play() {
    await press('删除');
    await answer('确定删除“信用贷款”？');
    await shows('该分类下还有4个产品');
  },
};
