import type { LoanDetail } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from 'storybook/test';
import { failWith, pageOf } from '../../../testing/fixtures.ts';
import { answer, choose, dialog, fill, press, row, shows, tick } from '../../../testing/play.ts';
import { framed } from '../../../testing/storyParameters.ts';
import { LoanList } from './LoanList.tsx';
import {
  asking,
  awaitingBank,
  loanOf,
  offered,
  reviewedLoans,
  upload,
} from './testing/loanFixtures.ts';

const holding = (loans: LoanDetail[]) => ({
  page: pageOf(loans),
  loadDetail: async ({ baseId }: { baseId: string }) =>
    loans.find(({ id }) => id === baseId) ?? failWith('贷款申请不存在或已被删除')(),
});
const done = () => fn(async () => undefined);

const meta = {
  title: '业务组件/金融与评审/LoanList 贷款申请列表',
  component: LoanList,
  parameters: framed(),
  args: {
    ...holding(reviewedLoans),
    powerLevel: 4,
    upload,
    onEdit: fn(),
    onWithdraw: done(),
    onSupplement: done(),
    onFirstCheck: done(),
    onSecondCheck: done(),
    onExport: failWith('服务器错误'),
  },
} satisfies Meta<typeof LoanList>;
export default meta;

type Story = StoryObj<typeof meta>;

const own = holding([
  loanOf('1', { checkState: 1006, actions: ['edit', 'withdraw'] }),
  loanOf('2', { checkState: 1008, actions: ['supplement'] }, [
    offered,
    { ...asking, actions: ['supplement'] },
  ]),
]);

export const Applicant: Story = {
  name: '级别 1：申请企业',
  args: { ...own, powerLevel: 1 },
  async play({ args }) {
    await expect(screen.queryByRole('combobox', { name: '审核状态' })).toBeNull();
    await press('详情', await row(1));
    await expect(args.onEdit).toHaveBeenCalledWith('1');
    await press('撤回');
    await answer('DK202603160001');
    await shows('撤回成功');
  },
};

export const Supplement: Story = {
  name: '补充资料',
  args: { ...own, powerLevel: 1, openedId: '2' },
  async play({ args }) {
    await press('补充资料');
    const form = await dialog('补充资料');
    await fill('补充说明', '已补充', form);
    await choose('修改申请表', '融资能力 / 已获债权融资（含银行）', form);
    await press('添加债权融资', form);
    await fill('债权融资金额', '12.5', form);
    await press('提交', form);
    await shows('请输入机构名称', form);
    await fill('机构名称', '青禾农村商业银行', form);
    await press('提交', form);
    await shows('提交成功');
    await expect(args.onSupplement).toHaveBeenCalledWith({
      baseId: '2',
      productIds: ['research'],
      bankId: 'b',
      checkRemark: '已补充',
      fileIds: [],
      debtFinancingAmounts: [{ debtFinancingAmount: '12.5', organizationName: '青禾农村商业银行' }],
    });
  },
};

export const Staff: Story = {
  name: '级别 2：园区订单列表',
  args: { powerLevel: 2, stateFilter: true },
  async play() {
    await shows('300万元，3.45%，1.5年', await row(2));
    await press('导出');
    await shows('导出失败，您未选择任何数据');
  },
};

export const FirstRound: Story = {
  name: '级别 4：初审',
  async play({ args }) {
    for (const state of ['初审通过', '复审补充资料']) await shows(state, await row(2));
    await press('审核');
    await press('初审');
    const form = await dialog('贷款初审');
    await userEvent.click(form.getByRole('radio', { name: '退回补充' }));
    await press('确定', form);
    await shows('请至少填写一条补充要求');
    await fill('第 1 条要求', '补充附注');
    await press('添加一条');
    await userEvent.paste('核对人数');
    await press('确定', form);
    await shows('审核成功');
    await expect(args.onFirstCheck).toHaveBeenCalledWith({
      baseId: '1',
      revision: 1,
      checkState: 1006,
      requests: ['补充附注', '核对人数'],
    });
  },
};

export const Bank: Story = {
  name: '级别 5：银行',
  args: {
    ...holding([
      loanOf('1', { checkState: 1002, bankState: 1002, actions: ['secondCheck'] }, [awaitingBank]),
      loanOf('2', { checkState: 1004, bankState: 1004 }, [offered]),
    ]),
    powerLevel: 5,
    stateFilter: true,
  },
  async play({ args }) {
    await shows('未审核', await row(1));
    await press('审核');
    await press('复审');
    const form = await dialog('银行复审');
    await userEvent.click(form.getByRole('radio', { name: '同意授信' }));
    await fill('授信金额', '600', form);
    await tick('超出申请金额', form);
    await fill('年利率', '3.45', form);
    await fill('授信期限', '18', form);
    await shows('即 1.5 年');
    await press('确定', form);
    await shows('审核成功');
    await expect(args.onSecondCheck).toHaveBeenCalledWith(
      expect.objectContaining({
        checkState: 1004,
        creditAmount: '600',
        term: 18,
        overRequest: true,
      }),
    );
  },
};

export const Missing: Story = {
  name: '详情加载失败',
  args: { openedId: 'gone' },
  play: () => shows('贷款申请不存在或已被删除'),
};
