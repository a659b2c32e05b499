import type { Bill } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { createRef } from 'react';
import { expect, fn, screen, userEvent, waitFor, within } from 'storybook/test';
import { BioparkProvider } from '../../../foundation/theme/BioparkProvider.tsx';
import type { WordingKey } from '../../../foundation/theme/wording.tsx';
import { never } from '../../../testing/fixtures.ts';
import { expectNoChinese, inLatin, latin } from '../../../testing/latin.tsx';
import {
  answer,
  choose,
  dialog,
  dialogsClosed,
  fill,
  gone,
  press,
  row,
  shows,
  tick,
} from '../../../testing/play.ts';
import type { BillRow } from './billRow.ts';
import { BillTable, type BillTableProps } from './BillTable.tsx';
import { bill, billPage, loadDetail, rentBills } from './testing/billFixtures.ts';

const period = '2026.02.01-2026.02.28';
const rows = [
  {
    id: '1',
    companyName: 'Acme',
    period,
    payDate: '2026-03-15',
    cost: 1200.5,
    state: '未支付',
    meter: 'M-7',
  },
  {
    id: '2',
    companyName: 'Borealis',
    period,
    payDate: '2026-03-15',
    cost: '86',
    state: '已支付',
    meter: 'M-8',
  },
  {
    id: '3',
    companyName: 'Cygnus',
    period,
    payDate: null,
    cost: 'TBD',
    state: '已支付',
    meter: 'M-9',
  },
];
type OwnBill = (typeof rows)[number];

const meta = {
  title: '业务组件/核心组件/BillTable 账单表/适配',
  component: BillTable,
  tags: ['!autodocs'],
  args: {
    family: 'water',
    page: { rows, total: rows.length },
    onQueryChange: fn(),
    onEdit: fn(async () => undefined),
    onPush: fn(async () => undefined),
  },
} satisfies Meta<typeof BillTable>;
export default meta;
type Story<Row extends BillRow = OwnBill> = StoryObj<BillTableProps<Row>>;

const headers = () =>
  screen
    .getAllByRole('columnheader')
    .map((cell) => cell.textContent)
    .filter(Boolean);

export const LeanRows: Story = {
  name: '只有六个字段',
  async play({ args }) {
    await shows('1,200.50');
    await expect(headers()).toEqual([
      '序号',
      '企业名称',
      '账期',
      '费用（元）',
      '缴费日期',
      '缴费状态',
      '操作',
    ]);
    await expect(screen.queryByRole('group', { name: '账单汇总' })).toBeNull();
    await press('推送', await row(1));
    await answer('Acme');
    await shows('推送成功');
    await press('编辑', await row(3));
    const form = await dialog('编辑水费账单');
    await fill('费用', '90', form);
    await press('确定', form);
    await dialogsClosed();
    await expect(args.onEdit).toHaveBeenCalledWith(
      expect.objectContaining({ id: '3', cost: '90', period, companyId: undefined }),
    );
  },
};

const remind = fn();
const root = createRef<HTMLDivElement>();

export const OwnParts: Story = {
  name: '自己的列、筛选、操作和区域',
  render: (args) => (
    <BioparkProvider regions={['东区', '西区']}>
      <BillTable
        {...args}
        ref={root}
        className="bills"
        style={{ marginTop: 4 }}
        data-park="east"
        columns={(all) => [
          ...all.filter(({ id }) => id !== 'period'),
          { id: 'meter', header: '表号', cell: ({ meter }) => meter },
        ]}
        filters={(all) => [
          ...all.filter(({ name }) => name === 'region'),
          { kind: 'text', name: 'meter', label: '表号' },
        ]}
        rowActions={(own, all) => [
          ...all.filter(({ id }) => id !== 'push'),
          { label: '催缴', onAction: () => remind(own.meter, own.cost) },
        ]}
      />
    </BioparkProvider>
  ),
  async play({ args }) {
    await shows('M-7');
    await expect(headers()).not.toContain('账期');
    await expect(root.current?.matches('.bills[data-park=east][style*=margin-top]')).toBe(true);
    await expect(screen.queryByRole('button', { name: '推送' })).toBeNull();
    await press('催缴', await row(1));
    await expect(remind).toHaveBeenLastCalledWith('M-7', 1200.5);
    await choose('区域', '西区');
    await fill('表号', 'M-7');
    await press('查询');
    await expect(args.onQueryChange).toHaveBeenLastCalledWith(
      expect.objectContaining({ region: '西区', meter: 'M-7' }),
    );
    await press('编辑', await row(1));
    const form = await dialog('编辑水费账单');
    await choose('区域', '东区', form);
    await press('确定', form);
    await dialogsClosed();
    await expect(args.onEdit).toHaveBeenCalledWith(expect.objectContaining({ region: '东区' }));
  },
};

const inEnglish = { companyName: 'Acme', carrier: 'Hall', billTypeName: 'Rent', region: 'North' };
const worded = {
  decorators: [inLatin],
  args: {
    onAdd: never,
    onImport: never,
    onExport: never,
    onDownloadTemplate: never,
    onRecord: never,
    onReverse: never,
    onDelete: async (ids) => ({
      done: [],
      skipped: ids.map((id) => ({ id, label: id, reason: 'Locked' })),
    }),
    onPush: async (ids) => ({ skipped: ids.map((id) => ({ id, label: id, reason: 'Nobody' })) }),
    onReload: fn(),
    loadPage: never,
    searchCompanies: async () => [],
    views: { load: async () => [], onSave: never, onDelete: never },
    async loadDetail() {
      const detail = await loadDetail();
      return { ...detail, bill: { ...detail.bill, ...inEnglish }, history: [] };
    },
  },
} satisfies Story<Bill>;

async function opened(open: Promise<unknown>, text: WordingKey) {
  await open;
  await shows(new RegExp(latin(text).split(' ')[0] ?? ''));
  await expectNoChinese();
}

async function leave(button: WordingKey, asked = false) {
  await press(latin(button), await dialog(/./));
  if (asked) await press(latin('确定'), within(await screen.findByRole('alertdialog')));
  await dialogsClosed();
}

export const Reworded: Story<Bill> = {
  ...worded,
  name: '替换全部文字',
  args: {
    ...worded.args,
    page: {
      ...billPage([
        bill(0, { ...inEnglish, notifiedAt: '2026-03-05T02:00:00Z' }),
        bill(1, inEnglish),
      ]),
      total: 40,
    },
  },
  async play() {
    await fill(`${latin('{label}开始月份').replace('{label}', latin('账期'))}`, 'soon');
    await opened(press(latin('查询')), '不是月份，请写成 2026.03 这样的格式');
    await press(latin('重置'));
    for (const [button, text] of [
      ['表格设置', '行高'],
      ['更多', '下载模板'],
      ['我的视图', '保存'],
    ] as const) {
      await opened(press(latin(button)), text);
      await userEvent.keyboard('{Escape}');
      await gone(latin(text));
    }
    await opened(tick(latin('选择本页全部')), '已选择 {count} 项');
    await opened(press(latin('批量删除')), '此操作将永久删除选中项, 是否继续?');
    await opened(press(latin('确定')), '未能{verb}：{reasons}');
    await waitFor(() => expect(screen.queryByRole('alertdialog')).toBeNull());
    await opened(press(latin('批量推送')), '此操作将向指定用户推送, 是否继续?');
    await opened(press(latin('确定')), '推送结果');
    await leave('知道了');
    await opened(press(latin('新增')), '新增水费账单');
    await fill(latin('用量'), '-1');
    await opened(press(latin('确定')), '用量不能为负数');
    await leave('取消', true);
    await press(latin('编辑'), await row(2));
    await opened(
      fill(latin('费用'), '9999'),
      '已收 {paid} 元，保存后尚欠 {gap} 元，状态变为{state}，且已过缴费日期。收到差额后请登记收款。',
    );
    await leave('取消', true);
    await opened(press(latin('导入')), '导入水费账单');
    await leave('取消');
  },
};

export const RewordedRent: Story<Bill> = {
  ...worded,
  name: '替换全部文字：租金与收款',
  args: {
    ...worded.args,
    family: 'rent',
    page: billPage(rentBills.map((one) => ({ ...one, ...inEnglish }))),
  },
  async play() {
    await opened(press(latin('编辑'), await row(2)), '编辑租金账单');
    await leave('取消', true);
    await opened(press(latin('收款'), await row(1)), '收款金额');
    await leave('取消', true);
    await opened(press(latin('明细'), await row(1)), '收退款记录');
    const [reverse] = screen.getAllByRole('button', { name: latin('冲销') });
    await opened(userEvent.click(reverse ?? document.body), '冲销原因');
    await opened(press(latin('确定')), '请输入冲销原因');
  },
};
