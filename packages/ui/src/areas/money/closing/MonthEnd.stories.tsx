import { monthFigureLabels, type MonthFigures, type MonthReport } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import {
  answer,
  dialog,
  dialogsClosed,
  fill,
  openTab,
  press,
  shows,
} from '../../../testing/play.ts';
import { MonthEnd } from './MonthEnd.tsx';

const nothing = Object.fromEntries(
  Object.keys(monthFigureLabels).map((figure) => [figure, '0.00']),
) as Record<keyof MonthFigures, string>;

const total: MonthFigures = {
  ...nothing,
  opening: '12000.00',
  billed: '54000.00',
  waived: '500.00',
  received: '60000.00',
  closing: '5500.00',
  corrected: '-2000.00',
  owed: '5500.00',
  upTo30: '5500.00',
  overdue: '5500.00',
  depositOpening: '36000.00',
  depositHeld: '36000.00',
};
const companyName = '成都岷澜生物科技有限公司';

const report: MonthReport = {
  month: '2026.02',
  state: 'open',
  closed: null,
  obstacle: null,
  stamp: 's1',
  months: [
    { id: '2026.03', state: 'open' },
    { id: '2026.02', state: 'open' },
    { id: '2026.01', state: 'closed' },
  ],
  unfinished: [{ message: '3 张水费账单尚未推送，共 860.00 元，未计入应收', link: '/bill/water' }],
  total,
  families: [{ id: 'rent', ...total }],
  companies: [{ id: 'c1', companyName, ...total }],
  corrections: [
    {
      ...nothing,
      id: 'c1 rent',
      companyName,
      family: 'rent',
      received: '2000.00',
      corrected: '-2000.00',
    },
  ],
  rentRoll: [
    {
      id: 'k1',
      contractNo: 'HT-2026-001',
      companyName,
      premises: 'A1-0101',
      areaSize: '300',
      startDate: '2026-01-01',
      endDate: '2028-12-31',
      unitPrice: '60',
      rent: '18000.00',
    },
  ],
  history: [],
};

export default {
  title: '业务组件/账单与合同/MonthEnd 月结',
  component: MonthEnd,
  args: {
    report,
    filters: { month: '2026.02' },
    onFilter: fn(),
    onReload: fn(),
    onCloseMonth: fn(async () => null),
    onReopen: fn(async () => null),
    onExport: fn(async () => new File([], '月结报表_2026.02.xlsx')),
    linkTo: (path) => ({ href: `#${path}` }),
  },
} satisfies Meta<typeof MonthEnd>;
type Story = StoryObj<typeof MonthEnd>;

export const Open: Story = { name: '未结账', play: () => shows('去处理') };

export const Closing: Story = {
  name: '结账',
  async play({ args }) {
    await press('结账');
    await answer('3 张水费账单尚未推送');
    await shows('2026.02 已结账');
    await expect(args.onCloseMonth).toHaveBeenCalledWith({ month: '2026.02', stamp: 's1' });
  },
};

export const Stale: Story = {
  name: '数据已变化',
  args: { onCloseMonth: () => Promise.reject(new Error('2026.02 的数据刚有变化，本次未结账')) },
  async play({ args }) {
    await press('结账');
    await answer('确定为 2026.02 结账吗？');
    await waitFor(() => expect(args.onReload).toHaveBeenCalled());
  },
};

export const Reopening: Story = {
  name: '反结账',
  args: {
    report: {
      ...report,
      state: 'closed',
      closed: { at: '2026-03-08T02:00:00.000Z', by: '周敏' },
      months: report.months.map((month) =>
        month.id === '2026.02' ? { ...month, state: 'closed' } : month,
      ),
      unfinished: [],
    },
  },
  async play({ args }) {
    await press('反结账');
    const form = await dialog('反结账');
    await fill('反结账原因', '漏了一批电费', form);
    await press('确定', form);
    await dialogsClosed();
    await expect(args.onReopen).toHaveBeenCalledWith({
      month: '2026.02',
      stamp: 's1',
      reason: '漏了一批电费',
    });
  },
};

export const RentRoll: Story = {
  name: '租金台账',
  async play() {
    await openTab(/租金台账/);
    await shows('HT-2026-001');
    await fill('查找企业', '不存在');
    await shows('暂无数据');
  },
};

export const Loading: Story = { name: '加载中', args: { report: undefined } };
