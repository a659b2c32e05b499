import type { ScoringTaskDetail } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { failWith, pageOf } from '../../../testing/fixtures.ts';
import { dialogsClosed, fill, press, shows } from '../../../testing/play.ts';
import { ScoringTaskList } from './ScoringTaskList.tsx';
import { application, rubric, sheet } from './testing/fixtures.ts';

const task = (id: string): ScoringTaskDetail => ({
  ...application(id),
  assignedAt: '2026-03-17T06:00:00.000Z',
  rubric,
  sheet: id === 'done' ? sheet : null,
});

export default {
  title: '业务组件/金融与评审/ScoringTaskList 专家评分',
  component: ScoringTaskList,
  args: {
    page: pageOf([task('open'), task('done')]),
    loadTask: async (id) => task(id),
    onScore: fn(async () => undefined),
  },
} satisfies Meta<typeof ScoringTaskList>;
type Story = StoryObj<typeof ScoringTaskList>;

export const Default: Story = {
  name: '评分与实时总分',
  async play({ args }) {
    await press('评分');
    await fill('创新程度（35%）', '101');
    await press('提交评分');
    await shows('分数不能超过100');
    await shows('请输入分数');
    await fill('创新程度（35%）', '70.5');
    await fill('临床价值（65%）', '90');
    await shows('83.175');
    await press('提交评分');
    await shows('评分已提交');
    await dialogsClosed();
    await expect(args.onScore).toHaveBeenCalledWith({
      id: 'open',
      round: 1,
      marks: ['70.5', '90'],
    });
  },
};

export const HandedIn: Story = {
  name: '已提交的评分表',
  async play() {
    await press('查看');
    await shows('数据扎实');
  },
};

export const Failing: Story = {
  name: '评分表加载失败',
  args: { openedId: 'open', loadTask: failWith('服务器错误') },
  play: () => shows('服务器错误'),
};
