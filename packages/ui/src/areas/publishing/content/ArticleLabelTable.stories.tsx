import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { fill, press, row, shows } from '../../../testing/play.ts';
import { ArticleLabelTable } from './ArticleLabelTable.tsx';
import { deleteAll } from './testing/fixtures.ts';

export default {
  title: '业务组件/内容发布/ArticleLabelTable 文章标签',
  component: ArticleLabelTable,
  args: {
    page: pageOf([
      { id: 'used', name: '平台建设', articleCount: 3, version: 2 },
      { id: 'unused', name: '人才', articleCount: 0, version: 1 },
    ]),
    onAdd: fn(async () => undefined),
    onEdit: fn(async () => undefined),
    onDelete: deleteAll,
  },
} satisfies Meta<typeof ArticleLabelTable>;
type Story = StoryObj<typeof ArticleLabelTable>;

export const Default: Story = { name: '默认' };

export const Rename: Story = {
  name: '使用中的标签只能重命名',
  async play({ args }) {
    await expect((await row(1)).queryByRole('button', { name: '删除' })).toBeNull();
    await press('重命名', await row(1));
    await fill('标签名称', '平台');
    await press('确定');
    await shows('已保存');
    await expect(args.onEdit).toHaveBeenCalledWith({ id: 'used', version: 2, name: '平台' });
  },
};
