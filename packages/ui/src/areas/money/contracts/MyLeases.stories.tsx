import type { TenantLease } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { press, shows } from '../../../testing/play.ts';
import { MyLeases } from './MyLeases.tsx';
import { contract } from './testing/contractFixtures.ts';
import { settlement } from '../leaseSettlements/testing/settlementFixtures.ts';

const lease: TenantLease = {
  ...contract(1, { roomNumber: '101、102', buildingName: '1栋', cycleMonths: 3 }),
  rooms: ['101', '102'].map((number) => ({
    id: number,
    region: '东区',
    building: '1栋',
    floor: 1,
    number,
    areaSize: '120',
  })),
  files: [{ id: 'signed', name: '租赁合同.pdf', size: 482_000 }],
  schedule: [
    { number: 1, start: '2026-01-31', end: '2026-04-29', amount: '30000.00' },
    { number: 2, start: '2026-04-30', end: '2026-07-30', amount: '30000.00' },
  ],
};

const meta = {
  title: '业务组件/账单与合同/MyLeases 我的租约',
  component: MyLeases,
  args: { leases: [lease], onRetry: fn() },
} satisfies Meta<typeof MyLeases>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  name: '默认',
  async play() {
    await shows('1栋-101（120 ㎡）、1栋-102（120 ㎡）');
    await shows('2026.04.30-2026.07.30');
  },
};

export const Ended: Story = {
  name: '已终止，场地只有文字',
  args: {
    leases: [
      {
        ...lease,
        rooms: [],
        files: [],
        roomNumber: '屋顶',
        contractStatusKey: 'terminated',
        terminatedOn: '2026-04-29',
        schedule: lease.schedule.slice(0, 1),
      },
    ],
  },
  play: () => shows('1栋 屋顶'),
};

export const Empty: Story = {
  name: '暂无数据',
  args: { leases: [] },
  play: () => shows('暂无数据'),
};

export const Failing: Story = {
  name: '加载失败',
  args: { leases: undefined, error: new Error('网络连接失败') },
  async play({ args }) {
    await press('重试');
    await expect(args.onRetry).toHaveBeenCalled();
  },
};

export const Settled: StoryObj<typeof MyLeases> = {
  name: '已退租结算',
  args: { settlements: [{ ...settlement, contractId: meta.args.leases[0]?.id ?? '' }] },
  play: () => shows(/退还企业 20,838.26 元/),
};
