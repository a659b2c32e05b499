import type { ImportRecord } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { COMPANIES } from '../../../testing/fixtures.ts';
import { answer, press, shows } from '../../../testing/play.ts';
import { framed } from '../../../testing/storyParameters.ts';
import { ImportHistory } from './ImportHistory.tsx';

const undone = { at: '2026-03-02T03:00:00Z', by: '园区财务' };
const rows = [null, { ...undone, left: 2 }, { ...undone, left: 0 }].map(
  (state, index): ImportRecord => ({
    id: String(index),
    kind: 'water',
    family: 'water',
    fileName: `2026年${3 - index}月水费.xlsx`,
    importedBy: '园区财务',
    importedAt: '2026-03-01T01:30:00Z',
    created: 197,
    overwritten: 3,
    total: '82627.93',
    undone: state,
  }),
);

export default {
  title: '业务组件/账单与合同/ImportHistory 导入记录',
  component: ImportHistory,
  parameters: framed(),
  args: {
    page: { rows, total: rows.length },
    onUndo: async () => ({
      removed: 196,
      restored: 3,
      left: 1,
      skipped: [{ id: '1', label: `${COMPANIES[0]} A1-0101`, reason: '导入后已登记收款' }],
    }),
  },
} satisfies Meta<typeof ImportHistory>;
type Story = StoryObj<typeof ImportHistory>;

export const Default: Story = { name: '各种状态' };

export const PartlyUndone: Story = {
  name: '有账单被保留',
  async play() {
    await press('撤销导入');
    await answer('覆盖的 3 条账单将恢复原值');
    await shows('导入后已登记收款');
  },
};
