import type { Meta, StoryObj } from '@storybook/react-vite';
import { pageOf } from '../../../testing/fixtures.ts';
import { press, shows } from '../../../testing/play.ts';
import { framed } from '../../../testing/storyParameters.ts';
import { MyNotices } from './MyNotices.tsx';
import { loadDetail, notices } from './testing/noticeFixtures.ts';

const meta = {
  title: '业务组件/账单与合同/MyNotices 我的缴费通知单',
  component: MyNotices,
  args: { page: pageOf(notices), loadDetail },
} satisfies Meta<typeof MyNotices>;
export default meta;
type Story = StoryObj<typeof MyNotices>;

export const Default: Story = { name: '默认', play: () => shows('请以 JF20260300001 为准') };

export const Opened: Story = {
  name: '两个收款账户',
  parameters: framed(760),
  async play() {
    await press('查看通知单：JF20260300001');
    await shows('人民币叁万贰仟叁佰捌拾伍元零捌分');
    await shows('2,385.08 元');
  },
};
