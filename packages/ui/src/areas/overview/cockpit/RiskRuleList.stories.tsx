import type { RiskRule } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { fill, press, row, shows } from '../../../testing/play.ts';
import { RiskRuleList } from './RiskRuleList.tsx';

const rules: RiskRule[] = [
  {
    id: 'a',
    kind: 'arrears',
    level: 'severe',
    days: 60,
    minAmount: '50000.00',
    enabled: true,
    version: 2,
  },
  { id: 'b', kind: 'hazards', level: 'ordinary', days: 1, minCount: 1, enabled: true, version: 1 },
  { id: 'c', kind: 'contracts', level: 'ordinary', days: 90, enabled: false, version: 1 },
];
const done = () => fn(async () => undefined);

export default {
  title: '业务组件/工作台与驾驶舱/RiskRuleList 预警规则',
  component: RiskRuleList,
  args: {
    page: pageOf(rules),
    management: { onAdd: done(), onEdit: done(), onEnable: done(), onDelete: done() },
  },
} satisfies Meta<typeof RiskRuleList>;

type Story = StoryObj<typeof RiskRuleList>;

export const Default: Story = { name: '默认' };
export const ReadOnly: Story = { name: '只读', args: { management: undefined } };
export const Empty: Story = { name: '暂无数据', args: { page: pageOf([]) } };

export const Edit: Story = {
  name: '编辑',
  async play({ args }) {
    await press('编辑', await row(1));
    await fill('欠费金额达到', '80000');
    await press('确定');
    await shows('修改成功');
    await expect(args.management?.onEdit).toHaveBeenCalledWith({
      id: 'a',
      version: 2,
      kind: 'arrears',
      level: 'severe',
      days: 60,
      minAmount: '80000',
    });
  },
};
