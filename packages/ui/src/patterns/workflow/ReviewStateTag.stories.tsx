import type { ReviewState } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { shows } from '../../testing/play.ts';
import { ReviewStateTag } from './ReviewStateTag.tsx';

const meta = {
  title: '通用模式/ReviewStateTag 审核状态',
  component: ReviewStateTag,
  args: { state: 0 },
} satisfies Meta<typeof ReviewStateTag>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = { name: '默认', play: () => shows('审核中') };

export const OwnWords: Story = {
  name: '自定义文字',
  args: { state: -1, labels: { [-1]: '未通过' } },
  play: () => shows('未通过'),
};

export const Unknown: Story = {
  name: '未知代码',
  args: { state: 7 as ReviewState },
  play: () => shows('未知'),
};
