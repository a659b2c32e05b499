import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, within } from 'storybook/test';
import { BioparkProvider } from '../../../foundation/theme/BioparkProvider.tsx';
import { resolveFile, storedFiles } from '../../../testing/fixtures.ts';
import { dialog, press, shows } from '../../../testing/play.ts';
import { LoanDetailView } from './LoanDetailView.tsx';
import { asking, loanOf, offered } from './testing/loanFixtures.ts';

const meta = {
  title: '业务组件/金融与评审/LoanDetailView 贷款申请详情',
  component: LoanDetailView,
  decorators: (Story, { globals }) => (
    <BioparkProvider theme={globals.theme} resolveFile={resolveFile}>
      <Story />
    </BioparkProvider>
  ),
  args: { loan: loanOf('1', {}) },
} satisfies Meta<typeof LoanDetailView>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Pages: Story = {
  name: '只读的六页',
  async play() {
    for (const text of [
      '晚期胃癌',
      '四川大学、复旦大学',
      '锦澜生物产业基金',
      '-350.5',
      '企业纳税等级',
    ]) {
      await press('下一步');
      await shows(text);
    }
    await expect(screen.queryByRole('textbox')).toBeNull();
  },
};

export const Preview: Story = {
  name: '预览文件',
  async play() {
    await press('查看 2025年度审计报告.pdf');
    await (await dialog('2025年度审计报告.pdf')).findByRole('button', { name: '下载' });
  },
};

export const Banks: Story = {
  name: '各银行的结果与退回意见',
  args: {
    loan: loanOf(
      '2',
      {
        checkState: 1008,
        papers: [
          {
            id: 'paper',
            decisionId: offered.id,
            kind: 'afterLoan',
            remark: '借款合同',
            files: storedFiles.slice(1),
            author: '吴海涛',
            createTime: '2026-03-17T02:00:00.000Z',
          },
        ],
      },
      [offered, asking],
    ),
  },
  async play() {
    await shows('3.45');
    const opinions = within(screen.getByRole('list', { name: /退回意见/ }));
    await expect(opinions.getAllByRole('listitem')).toHaveLength(2);
  },
};

export const Changed: Story = {
  name: '退回后的修改',
  args: {
    loan: loanOf('3', {
      checkState: 1007,
      firstAddDataRemark: ['请核对研发人员人数'],
      changes: [{ label: '团队实力 / 研发人员人数', before: '31 人', after: '28 人' }],
    }),
  },
  play: () => shows('28 人'),
};
