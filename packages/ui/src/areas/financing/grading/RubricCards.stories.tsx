import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, within } from 'storybook/test';
import { dialogsClosed, fill, press, shows } from '../../../testing/play.ts';
import { RubricCards } from './RubricCards.tsx';
import { rubric } from './testing/fixtures.ts';

export default {
  title: '业务组件/金融与评审/RubricCards 评分规则',
  component: RubricCards,
  args: {
    rubrics: [rubric],
    loadVersions: async () => [rubric],
    onPublish: fn(async () => undefined),
  },
} satisfies Meta<typeof RubricCards>;
type Story = StoryObj<typeof RubricCards>;

export const Default: Story = { name: '已设置与未设置', play: () => shows('未设置') };

export const Revised: Story = {
  name: '修订：权重须合计100%',
  async play({ args }) {
    await press('修订');
    await press('移除第1项指标');
    await press('发布');
    await shows('权重合计须为100%，现为65%');
    await press('添加指标');
    const added = within(await screen.findByRole('group', { name: '第2项指标' }));
    await fill('指标名称', '团队能力', added);
    await fill('权重', '35', added);
    await shows('权重合计 100%');
    await press('发布');
    await dialogsClosed();
    await expect(args.onPublish).toHaveBeenCalledWith(
      expect.objectContaining({
        baseVersion: 2,
        criteria: [
          { name: '临床价值', weight: 65 },
          { name: '团队能力', weight: 35 },
        ],
      }),
    );
  },
};

export const Loading: Story = { name: '加载中', args: { rubrics: undefined } };
