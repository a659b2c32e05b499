import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor, within } from 'storybook/test';
import { failWith, fileOf, never } from '../../../testing/fixtures.ts';
import { answer, chooseFiles, fill, gone, press, shows, tick } from '../../../testing/play.ts';
import { LoanWizard } from './LoanWizard.tsx';
import { products, upload, wholeForm } from './testing/loanFixtures.ts';

const meta = {
  title: '业务组件/金融与评审/LoanWizard 贷款申请向导',
  component: LoanWizard,
  args: {
    products,
    defaultValue: wholeForm,
    upload,
    onSave: fn(async ({ version = 0 }) => ({ baseId: 'loan', version: version + 1 })),
    onSubmit: fn(async () => undefined),
  },
} satisfies Meta<typeof LoanWizard>;
export default meta;

type Story = StoryObj<typeof LoanWizard>;

const group = async (name: string) => within(await screen.findByRole('group', { name }));
const savedLast = (onSave: unknown, values: object) =>
  waitFor(() => expect(onSave).toHaveBeenLastCalledWith(expect.objectContaining(values)));
const founders = (...names: string[]) =>
  names.flatMap((realname) => wholeForm.groupPersons.map((founder) => ({ ...founder, realname })));

export const Basics: Story = {
  name: '1 基本信息',
  args: { defaultValue: {} },
  async play({ args }) {
    await press('下一步');
    await shows('请上传审计报告或财务报表');
    await expect(screen.getByRole('checkbox', { name: /研发贷/ })).toHaveFocus();
    await expect(args.onSave).not.toHaveBeenCalled();
    await tick(/研发贷/);
    await gone('请选择申请产品');
    await fill('意向债权融资金额', '１２。５');
    await savedLast(args.onSave, {
      productIds: ['research'],
      intendedFinancingAmountClaims: '12.5',
    });
    await shows('草稿已保存');
  },
};

export const Research: Story = {
  name: '2 研发实力',
  args: { defaultPage: 2 },
  async play() {
    await expect(screen.queryByRole('button', { name: '删除专利 1' })).toBeNull();
    await fill('核心专利数量', '0');
    await gone('专利名称');
    await fill('核心专利数量', '2项');
    await expect(screen.getByLabelText('核心专利数量')).toHaveValue('2');
    await expect((await group('专利 2')).getByLabelText('专利权属')).toHaveValue('独占许可');
  },
};

export const FirstPatent: Story = {
  name: '从没有专利到有专利',
  args: { defaultPage: 2, defaultValue: { ...wholeForm, corePatentNum: '0', patents: [] } },
  async play() {
    await fill('核心专利数量', '1');
    await expect((await group('专利 1')).getByLabelText('专利名称')).toHaveValue('');
  },
};

export const Team: Story = {
  name: '3 团队实力',
  args: {
    defaultPage: 3,
    defaultValue: { ...wholeForm, groupPersons: founders('甲', '乙', '丙') },
  },
  async play({ args }) {
    await press('删除成员 2');
    await answer('乙');
    const second = await group('成员 2');
    await expect(second.getByLabelText('姓名')).toHaveValue('丙');
    await fill('获奖情况', '', second);
    await press('获奖情况填“无”', second);
    await fill('毕业院校', '四川大学、 复旦大学,', second);
    await savedLast(args.onSave, { groupPersons: founders('甲', '丙') });
  },
};

export const Financing: Story = {
  name: '4 融资能力',
  args: { defaultPage: 4 },
  async play() {
    await press('删除股权融资 1');
    await answer('确定删除该行？');
    await press('添加债权融资');
    await press('下一步');
    await shows('请输入债权融资金额');
  },
};

export const Operations: Story = {
  name: '5 经营实力',
  args: { defaultPage: 5, defaultValue: {} },
  async play({ args }) {
    const profit = await group('净利润');
    await userEvent.type(profit.getByRole('textbox', { name: '净利润' }), '-350.5');
    await press('添加年度', profit);
    await press('添加年度', profit);
    await gone('添加年度', profit);
    await savedLast(args.onSave, {
      netProfits: [
        { yearNum: '2025', netProfit: '-350.5' },
        { yearNum: '2024', netProfit: '' },
        { yearNum: '2023', netProfit: '' },
      ],
    });
  },
};

export const Credit: Story = {
  name: '6 信用记录及银行合作评价',
  args: { defaultPage: 6 },
  async play({ args }) {
    await shows('已设立');
    await userEvent.dblClick(screen.getByRole('button', { name: '提交申请' }));
    await shows('提交成功');
    await expect(args.onSubmit).toHaveBeenCalledOnce();
    await expect(args.onSubmit).toHaveBeenCalledWith({
      ...wholeForm,
      baseId: 'loan',
      version: 1,
    });
  },
};

export const Faults: Story = {
  name: '汇总错误并跳转',
  args: {
    defaultPage: 6,
    defaultValue: { ...wholeForm, uscc: '915', groupPersons: founders('甲', '') },
  },
  async play({ args }) {
    await press('提交申请');
    await press('团队实力 / 成员 2：请输入姓名');
    await expect((await group('成员 2')).getByLabelText('姓名')).toHaveFocus();
    await shows('请输入姓名');
    await userEvent.paste('乙');
    await press('信用记录及银行合作评价');
    await shows(/还有 1 处需要修改/);
    await expect(args.onSubmit).not.toHaveBeenCalled();
  },
};

export const Refused: Story = {
  name: '服务器拒绝',
  args: {
    defaultPage: 6,
    requests: ['请补充审计报告附注', '请核对研发人员人数'],
    onSubmit: failWith('已下架', {
      fieldErrors: { productIds: '“生物医药研发贷”已下架，请重新选择' },
    }),
  },
  async play() {
    await press('提交申请');
    await shows(/基本信息：“生物医药研发贷”已下架/);
  },
};

export const Unsaved: Story = {
  name: '保存失败与上传未完成',
  args: { onSave: failWith('这份申请已在另一个窗口修改', { kind: 'conflict' }), upload: never },
  async play() {
    await chooseFiles([fileOf('报表.pdf')]);
    await press('下一步');
    await shows(/还有文件未上传完成/);
    await press('取消上传 报表.pdf');
    await fill('实际控制人姓名', '罗若琳');
    await press('下一步');
    await shows(/草稿未保存：这份申请已在另一个窗口修改/);
  },
};

export const Phone: Story = {
  name: '手机',
  args: { defaultPage: 3 },
  globals: { viewport: { value: 'phone' } },
  play: () => shows('创始团队'),
};
