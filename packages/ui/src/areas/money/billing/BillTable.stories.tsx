import type { BillState } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from 'storybook/test';
import { useListLoader } from '../../../patterns/list/useListLoader.ts';
import {
  COMPANIES,
  failWith,
  LONG_COMPANY,
  never,
  searchCompanies,
} from '../../../testing/fixtures.ts';
import {
  answer,
  choose,
  dialog,
  dialogsClosed,
  fill,
  press,
  row,
  shows,
  tick,
} from '../../../testing/play.ts';
import { BillSummary } from './BillSummary.tsx';
import { BillTable, type BillTableProps } from './BillTable.tsx';
import { bill, billPage, bills, loadDetail, rentBills } from './testing/billFixtures.ts';

const all = bills(23);
const allDone = async (ids: string[]) => ({ done: ids, skipped: [] });

const meta = {
  title: '业务组件/核心组件/BillTable 账单表',
  component: BillTable,
  subcomponents: { BillSummary },
  args: {
    family: 'water',
    page: billPage(all),
    onReload: fn(),
    onEdit: fn(async () => undefined),
    onAdd: fn(async () => undefined),
    onPush: fn(async (ids: string[]) => ({ ...(await allDone(ids)), companies: [] })),
    onRecord: fn(async () => undefined),
    onReverse: fn(async () => undefined),
    loadDetail,
    onDelete: fn(allDone),
    onRestore: fn(allDone),
    onImport: never,
    onExport: fn(failWith('示例数据不提供导出')),
    onDownloadTemplate: failWith('示例数据不提供模板'),
    searchCompanies,
  },
} satisfies Meta<typeof BillTable>;
export default meta;
type Story = StoryObj<BillTableProps>;

const Loaded = (props: BillTableProps) => (
  <BillTable {...props} {...useListLoader(async (query) => billPage(all, query))} />
);
const loaded = { render: (args: BillTableProps) => <Loaded {...args} /> };

export const Default: Story = { ...loaded, name: '默认' };

export const Loading: Story = { name: '加载中', args: { page: undefined, loading: true } };

export const Empty: Story = { name: '暂无数据', args: { page: billPage([]) } };

export const Failed: Story = {
  name: '加载失败',
  args: { error: new Error('服务器错误') },
  async play({ args }) {
    await press('重试');
    await expect(args.onReload).toHaveBeenCalledOnce();
  },
};

export const ReadOnly: Story = {
  name: '只读',
  render: ({ page }) => <BillTable family="water" page={page} />,
};

export const HardData: Story = {
  name: '极端数据',
  args: {
    defaultLayout: { density: 'compact', hiddenColumns: [] },
    page: billPage([
      bill(0, { companyName: LONG_COMPANY, cost: '99999999.99', remainingAmount: '99999999.99' }),
      bill(1, { cost: '0.00', usage: '0', payDate: null }),
      bill(2, { companyName: '<img src=x>', usage: null, remainingAmount: '0.01' }),
      bill(3, { state: '作废' as BillState }),
    ]),
  },
  async play() {
    for (const text of ['99,999,999.99', '<img src=x>', '尚欠 0.01', '未知']) await shows(text);
  },
};

export const Filter: Story = {
  ...loaded,
  name: '筛选与导出',
  async play({ args }) {
    await choose('缴费状态', '已支付');
    await fill('企业名称', '岷澜');
    await userEvent.keyboard('{Enter}');
    await shows('共 2 条');
    await press('导出');
    await expect(args.onExport).toHaveBeenCalledWith({ companyName: '岷澜', state: '已支付' });
    await press('重置');
    await shows('共 23 条');
  },
};

export const BatchDelete: Story = {
  ...loaded,
  name: '跨页批量删除与撤销',
  async play({ args }) {
    await press('批量删除');
    await shows('请先选择要删除的项');
    await tick(/A1-101/);
    await press('下一页');
    await shows('A1-111');
    await press('批量删除');
    await answer(`此操作将永久删除选中项, 是否继续?${COMPANIES[0]} A1-101`);
    await expect(args.onDelete).toHaveBeenCalledWith(['bill-1']);
    await press('撤销');
    await shows('恢复成功');
  },
};

export const Push: Story = {
  name: '推送',
  async play({ args }) {
    await press('批量推送');
    await shows('请先选择要推送的项');
    await press('推送', await row(1));
    await answer('确定推送？', '取消');
    await shows('已取消推送');
    await tick(/A1-103/);
    await press('批量推送');
    await answer('此操作将向指定用户推送, 是否继续?');
    await shows('批量推送成功');
    await expect(args.onPush).toHaveBeenCalledWith(['bill-3'], {
      idempotencyKey: expect.any(String),
    });
  },
};

export const Rent: Story = {
  name: '租金：四种状态与退款',
  args: {
    family: 'rent',
    page: billPage(rentBills),
    onDownloadNotice: failWith('示例数据不提供通知单'),
  },
  async play({ args }) {
    await expect((await row(2)).getByRole('checkbox')).toBeEnabled();
    await expect((await row(3)).getByRole('checkbox')).toBeDisabled();
    await press('明细', await row(4));
    await press('登记退款');
    await press('确定');
    await shows('请输入退款原因');
    await fill('退款原因', '多缴');
    await press('确定');
    await shows('已登记退款');
    await expect(args.onRecord).toHaveBeenCalledWith(
      expect.objectContaining({
        kind: 'refund',
        lines: [{ billId: 'rent-4', version: 1, amount: '500' }],
      }),
    );
  },
};

export const Edit: Story = {
  name: '编辑',
  async play({ args }) {
    await press('编辑', await row(1));
    await fill('费用', '1');
    await press('取消');
    await answer('确认关闭？');
    await dialogsClosed();

    await press('编辑', await row(2));
    const form = await dialog('编辑水费账单');
    await expect(form.getByLabelText('费用')).toHaveValue(all[1]?.cost);
    await fill('费用', '12。5');
    await fill('用量', '');
    await fill('企业名称', '沐杉', form);
    await userEvent.click(await screen.findByRole('option', { name: /沐杉/ }));
    await press('确定');
    await shows('修改成功');
    await expect(args.onEdit).toHaveBeenCalledWith(
      expect.objectContaining({
        id: 'bill-2',
        version: 1,
        companyId: 'company-3',
        cost: '12.5',
        usage: null,
        period: '2026.02.01-2026.02.28',
      }),
    );
  },
};

export const RaisedCost: Story = {
  name: '调高已支付的账单',
  args: {
    page: billPage([
      bill(1, { cost: '90.00', payedAmount: '90.00', remainingAmount: '0.00', state: '已支付' }),
    ]),
  },
  async play() {
    await press('编辑', await row(1));
    await fill('费用', '100');
    await shows(/已收 90.00 元，保存后尚欠 10.00 元，状态变为未支付/);
  },
};

export const Doubted: Story = {
  name: '疑似重复时再确认',
  args: {
    onEdit: fn(async ({ confirmed }) => {
      if (!confirmed)
        throw Object.assign(new Error('账期重叠'), { fieldErrors: { confirmed: '账期重叠' } });
    }),
  },
  async play({ args }) {
    await press('编辑', await row(1));
    await fill('用量', '1');
    await press('确定');
    await answer('账期重叠。确认无误，仍要保存吗？');
    await shows('修改成功');
    await expect(args.onEdit).toHaveBeenLastCalledWith(
      expect.objectContaining({ confirmed: true }),
    );
  },
};
