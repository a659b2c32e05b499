import type { RiskAlert } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { COMPANIES, pageOf } from '../../../testing/fixtures.ts';
import { fill, press, shows } from '../../../testing/play.ts';
import { RiskAlertList } from './RiskAlertList.tsx';
import { linkTo } from './testing/linkTo.ts';

const open: RiskAlert = {
  id: 'a',
  kind: 'arrears',
  level: 'severe',
  companyId: 'company-0',
  companyName: COMPANIES[0] ?? '',
  summary: '3 笔账单逾期 60 天及以上，欠费 86,400.00 元',
  dueDate: '2026-01-10',
  link: '/arrears',
  acknowledgement: null,
};

const seen: RiskAlert = {
  ...open,
  id: 'b',
  kind: 'hazards',
  level: 'ordinary',
  summary: '1 项隐患逾期 1 天及以上，仍未整改',
  link: '/safetyRecordManage',
  acknowledgement: { by: '林晓雯', at: '2026-03-17T06:00:00.000Z', note: '已约定周五复查' },
};

export default {
  title: '业务组件/工作台与驾驶舱/RiskAlertList 风险预警',
  component: RiskAlertList,
  args: { page: pageOf([open, seen]), linkTo, onAcknowledge: fn(async () => undefined) },
} satisfies Meta<typeof RiskAlertList>;

type Story = StoryObj<typeof RiskAlertList>;

export const Default: Story = { name: '默认' };
export const Empty: Story = { name: '暂无数据', args: { page: pageOf([]) } };

export const Acknowledge: Story = {
  name: '确认',
  async play({ args }) {
    await press('确认');
    await press('确定');
    await shows('请输入处理说明');
    await fill('处理说明', '已电话催缴');
    await press('确定');
    await shows('确认成功');
    await expect(args.onAcknowledge).toHaveBeenCalledWith({
      id: 'a',
      dueDate: '2026-01-10',
      note: '已电话催缴',
    });
  },
};
