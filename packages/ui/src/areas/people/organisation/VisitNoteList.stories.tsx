import type { VisitNoteDetail } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { failWith, LONG_COMPANY, pageOf, searchCompanies } from '../../../testing/fixtures.ts';
import { fill, press, row, shows } from '../../../testing/play.ts';
import { done } from './testing/people.ts';
import { VisitNoteList } from './VisitNoteList.tsx';

const note = (id: string, changes: Partial<VisitNoteDetail> = {}): VisitNoteDetail => ({
  id,
  companyId: '1',
  companyName: LONG_COMPANY,
  visitDate: '2026-03-09',
  method: '上门走访',
  interviewee: '唐子墨',
  content: '计划明年扩建中试线。'.repeat(12),
  followUpOn: '2026-03-18',
  followUp: 'due',
  authorName: '林晓雯',
  editable: true,
  version: 1,
  timeline: [],
  ...changes,
});

const meta = {
  title: '业务组件/企业与账号/VisitNoteList 走访记录',
  component: VisitNoteList,
  args: {
    page: pageOf([
      note('1'),
      note('2', { followUp: 'done', editable: false }),
      note('3', { followUp: null, followUpOn: null }),
    ]),
    searchCompanies,
    loadDetail: async (id) => note(id),
    onAdd: fn(done),
    onEdit: fn(done),
    onFollowUp: failWith('该走访记录已被他人修改'),
    onDelete: fn(done),
  },
} satisfies Meta<typeof VisitNoteList>;
export default meta;
type Story = StoryObj<typeof VisitNoteList>;

export const Default: Story = {
  name: '他人已跟进完的记录只能查看',
  play: async () => expect((await row(2)).getByRole('button')).toHaveTextContent('详情'),
};

export const FollowUpRefused: Story = {
  name: '跟进失败时保留输入',
  async play() {
    await press('跟进');
    await fill('跟进结果', '已看房');
    await press('确定');
    await shows('该走访记录已被他人修改');
    await expect(screen.getByLabelText('跟进结果')).toHaveValue('已看房');
  },
};
