import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { failWith, pageOf, searchCompanies } from '../../../testing/fixtures.ts';
import { answer, dialog, fill, press, row, shows } from '../../../testing/play.ts';
import { framed } from '../../../testing/storyParameters.ts';
import { ContractTable } from './ContractTable.tsx';
import { contract, payeeAccounts } from './testing/contractFixtures.ts';

const contracts = [
  contract(0, { auditStatusKey: '0', contractStatusKey: 'upcoming' }),
  contract(1),
  contract(2, { auditStatusKey: '-1', contractStatusKey: 'upcoming', auditOpinion: '面积有误' }),
  contract(3, { contractStatusKey: 'terminated', terminatedOn: '2026-02-27' }),
];

const meta = {
  title: '业务组件/账单与合同/ContractTable 合同列表',
  component: ContractTable,
  args: {
    page: pageOf(contracts),
    loadDetail: async (id) => contracts[Number(id)] ?? contract(0),
    onDecide: fn(),
    onTerminate: fn(),
    onOpenBills: fn(),
    editing: { onAdd: fn(), onEdit: fn(), searchCompanies, loadPayees: async () => payeeAccounts },
  },
} satisfies Meta<typeof ContractTable>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  name: '默认',
  async play({ args }) {
    await press('账单', await row(2));
    await expect(args.onOpenBills).toHaveBeenCalledWith(contracts[1]);
  },
};

export const ReadOnly: Story = {
  name: '只读，详情含租金计划',
  parameters: framed(),
  args: { onDecide: undefined, onTerminate: undefined, editing: undefined },
  async play() {
    await expect(screen.queryByRole('button', { name: /新增|编辑|终止|通过/ })).toBeNull();
    await press('详情', await row(2));
    await shows('2026.02.28-2026.03.30', await dialog('合同详情'));
  },
};

export const MissingBills: Story = {
  name: '补出缺少的账单',
  parameters: framed(760),
  args: {
    onRaiseBills: fn(),
    loadDetail: async () =>
      contract(1, {
        instalments: [
          {
            number: 1,
            start: '2026-01-31',
            end: '2026-04-29',
            amount: '30000.00',
            billed: '30000.00',
            state: 'billed',
          },
          {
            number: 2,
            start: '2026-04-30',
            end: '2026-07-30',
            amount: '30000.00',
            billed: null,
            state: 'missing',
          },
        ],
      }),
  },
  async play({ args }) {
    await press('详情', await row(2));
    await press('全部补出', await dialog('合同详情'));
    await answer('是否补出 1 期租金，共 30,000.00 元？');
    await shows('已补出账单');
    await expect(args.onRaiseBills).toHaveBeenCalledWith({ id: '1', numbers: [2] });
  },
};

const signed = { buildingName: 'A1栋', roomNumber: 'A1-0101', areaSize: '300' };
const enlarged = { ...signed, from: '2026-08-16', areaSize: '400', unitPrice: null };
const effects = async () => ({ summary: '面积：400 ㎡ → 300 ㎡', warnings: [], bills: [] });

export const Changed: Story = {
  name: '按单价计租，撤销一次变更',
  parameters: framed(760),
  args: {
    changing: {
      preview: effects,
      loadEffects: effects,
      onSubmit: fn(),
      onDecide: fn(),
      onWithdraw: fn(),
      onUndo: fn(),
    },
    loadDetail: async () =>
      contract(1, {
        startDate: '2026-01-01',
        endDate: '2026-12-31',
        cycleMonths: 3,
        areaSize: '400',
        unitPrice: '60',
        freeMonths: 2,
        deposit: '36000.00',
        contractAmount: '207096.77',
        stages: [
          { ...signed, from: '2026-01-01', unitPrice: '60', contractAmount: '180000.00' },
          { ...enlarged, contractAmount: '207096.77' },
        ],
        changes: [
          { ...enlarged, id: 'wider', state: 'approved', roomIds: [], reason: '扩租', note: null },
        ],
      }),
  },
  async play({ args }) {
    await press('详情', await row(2));
    const detail = await dialog('合同详情');
    await shows('63,096.77', detail);
    await press('撤销变更', detail);
    const form = await dialog('撤销变更');
    await fill('撤销原因', '录错了合同', form);
    await press('确定', form);
    await shows('已撤销变更');
    await expect(args.changing?.onUndo).toHaveBeenCalledWith({ id: 'wider', reason: '录错了合同' });
  },
};

export const SaveFails: Story = {
  name: '保存失败时保留输入',
  parameters: framed(760),
  args: { editing: { ...meta.args.editing, onEdit: failWith('该合同已被他人修改') } },
  async play() {
    await press('编辑', await row(2));
    const form = await dialog('编辑合同');
    await expect(await form.findByLabelText('合同金额')).toBeDisabled();
    await fill('楼宇', 'B2栋', form);
    await press('确定', form);
    await shows('该合同已被他人修改', form);
    await expect(form.getByLabelText('楼宇')).toHaveValue('B2栋');
  },
};
