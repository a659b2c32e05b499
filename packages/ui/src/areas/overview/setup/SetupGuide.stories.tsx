import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { gone, press, shows } from '../../../testing/play.ts';
import { SetupGuide } from './SetupGuide.tsx';

const nothing = {
  profile: 0,
  rooms: 0,
  companies: 0,
  payees: 0,
  leases: 0,
  staff: 0,
  users: 0,
  signIns: 0,
};
const empty = { made: nothing, pendingLeases: 0, invitedUsers: 0, hidden: false };
const begun = { ...nothing, profile: 1, rooms: 400, companies: 120, payees: 1, users: 120 };

const meta = {
  title: '业务组件/工作台与驾驶舱/SetupGuide 开园向导',
  component: SetupGuide,
  args: {
    progress: empty,
    destinationOf: (step) => ({ href: `#${step}` }),
    onSetHidden: fn(async () => undefined),
  },
} satisfies Meta<typeof SetupGuide>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  name: '空园区',
  async play() {
    await shows('已完成 0 / 8 步');
    await expect(screen.getByRole('link', { name: '去导入房间' })).toHaveAttribute(
      'href',
      '#rooms',
    );
  },
};

export const UnderWay: Story = {
  name: '进行中',
  args: { progress: { ...empty, made: begun, pendingLeases: 130, invitedUsers: 120 } },
  async play({ args }) {
    await expect(screen.getByRole('listitem', { current: 'step' })).toHaveTextContent(
      /130 份待审核.*去审核/,
    );
    await press('不在工作台显示');
    await expect(args.onSetHidden).toHaveBeenCalledWith({ hidden: true });
  },
};

export const Done: Story = {
  name: '已完成',
  args: {
    progress: {
      ...empty,
      made: { ...begun, leases: 130, staff: 4, signIns: 87 },
      invitedUsers: 33,
    },
  },
  async play() {
    await shows('已全部完成');
    await gone('不在工作台显示');
  },
};
