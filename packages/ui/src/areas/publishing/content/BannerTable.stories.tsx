import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { fill, press, row, shows } from '../../../testing/play.ts';
import { BannerTable } from './BannerTable.tsx';
import { banners, deleteAll, upload } from './testing/fixtures.ts';

export default {
  title: '业务组件/内容发布/BannerTable 首页轮播',
  component: BannerTable,
  args: {
    page: pageOf(banners),
    upload,
    onAdd: fn(async () => undefined),
    onEdit: fn(async () => undefined),
    onMove: fn(async () => undefined),
    onDelete: deleteAll,
  },
} satisfies Meta<typeof BannerTable>;
type Story = StoryObj<typeof BannerTable>;

export const Default: Story = {
  name: '调整顺序',
  async play({ args }) {
    await press('上移', await row(2));
    await expect(args.onMove).toHaveBeenCalledWith({
      id: '开放的实验室',
      version: 2,
      direction: 'up',
    });
  },
};

export const BadLink: Story = {
  name: '链接不正确',
  async play({ args }) {
    await press('新建轮播图');
    await fill('链接', 'example.com');
    await press('确定');
    await shows(/链接须以/);
    await expect(args.onAdd).not.toHaveBeenCalled();
  },
};
