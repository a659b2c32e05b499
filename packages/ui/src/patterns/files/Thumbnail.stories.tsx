import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { resolveFile } from '../../testing/fixtures.ts';
import { dialog, press } from '../../testing/play.ts';
import { framed } from '../../testing/storyParameters.ts';
import { Thumbnail } from './Thumbnail.tsx';

const meta = {
  title: '基础组件/Thumbnail 缩略图',
  component: Thumbnail,
  args: { file: { id: 'picture', name: '营业执照.png' }, resolveFile },
} satisfies Meta<typeof Thumbnail>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  name: '点击看大图',
  parameters: framed(),
  async play() {
    await press('预览 营业执照.png');
    await dialog('营业执照.png');
  },
};

export const Broken: Story = {
  name: '图片损坏',
  args: { file: { id: 'broken', name: '现场照片.jpg' } },
  play: async () => expect(await screen.findByTitle('图片无法显示')).toBeVisible(),
};
