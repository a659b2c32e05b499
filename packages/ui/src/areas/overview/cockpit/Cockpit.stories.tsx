import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { COMPANIES } from '../../../testing/fixtures.ts';
import { press, shows } from '../../../testing/play.ts';
import { Cockpit } from './Cockpit.tsx';
import { linkTo } from './testing/linkTo.ts';

const sums = (received: number, outstanding: number) => ({
  receivable: (received + outstanding).toFixed(2),
  received: received.toFixed(2),
  outstanding: outstanding.toFixed(2),
});
const loading = { data: undefined };

export default {
  title: '业务组件/工作台与驾驶舱/Cockpit 驾驶舱',
  component: Cockpit,
  args: {
    linkTo,
    occupancy: {
      data: {
        companies: 24,
        regions: [
          { id: 'a', rooms: 20, taken: 18 },
          { id: '加速器一期', rooms: 20, taken: 12 },
        ],
      },
    },
    collection: {
      data: {
        total: sums(2_500_000, 500_000),
        months: [
          { id: '2026.02', ...sums(1_400_000, 100_000) },
          { id: '2026.03', ...sums(1_100_000, 400_000) },
        ],
        arrears: {
          companyNum: 2,
          overdue: '150000.00',
          upTo30: '150000.00',
          upTo60: '0.00',
          upTo90: '0.00',
          over90: '0.00',
        },
        debtors: COMPANIES.slice(0, 2).map((companyName, at) => ({
          id: `c${at}`,
          companyName,
          overdue: `${100_000 - at * 50_000}.00`,
        })),
      },
    },
    hazards: {
      data: {
        types: [
          { id: '消防安全', owed: 4, overdue: 1 },
          { id: '', owed: 1, overdue: 0 },
        ],
      },
    },
    credit: {
      data: {
        months: [
          { id: '2026.02', passed: 2, credit: '800' },
          { id: '2026.03', passed: 1, credit: '350.5' },
        ],
      },
    },
    waiting: { data: [{ label: '待审核入驻申请', count: 13, link: '/SettledStage' }] },
  },
} satisfies Meta<typeof Cockpit>;

type Story = StoryObj<typeof Cockpit>;

export const Default: Story = {
  name: '默认',
  async play() {
    for (const value of ['75.0', '83.3', '15.00', '1,150.5']) await shows(value);
    await expect(screen.getByRole('link', { name: COMPANIES[1] })).toHaveAttribute(
      'href',
      '#/arrears?companyId=c1',
    );
    await expect(screen.queryByRole('link', { name: '消防安全' })).toBeNull();
  },
};

export const Loading: Story = {
  name: '加载中',
  args: {
    occupancy: loading,
    collection: loading,
    hazards: loading,
    credit: loading,
    waiting: loading,
  },
};

export const PartFailing: Story = {
  name: '一部分加载失败',
  args: { credit: { data: undefined, error: new Error('网络连接失败'), onRetry: fn() } },
  async play({ args }) {
    await shows('75.0');
    await press('重试');
    await expect(args.credit?.onRetry).toHaveBeenCalledOnce();
  },
};
