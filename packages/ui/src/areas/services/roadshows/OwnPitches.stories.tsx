import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { answer, dialogsClosed, fill, press, row } from '../../../testing/play.ts';
import { OwnPitches } from './OwnPitches.tsx';
import { loadPitch, pitches } from './testing/fixtures.ts';

export default {
  title: '业务组件/园区服务/OwnPitches 路演申请',
  component: OwnPitches,
  args: { page: pageOf(pitches), loadDetail: loadPitch, onWithdraw: fn(), onPitch: fn() },
} satisfies Meta<typeof OwnPitches>;
type Story = StoryObj<typeof OwnPitches>;

export const Default: Story = {
  name: '入选后撤回',
  async play({ args }) {
    await press('撤回', await row(2));
    await answer('名额将让给其他项目');
    await expect(args.onWithdraw).toHaveBeenCalledWith('approved');
  },
};

export const Again: Story = {
  name: '修改后重新申请，保留原文件',
  async play({ args }) {
    await press('详情', await row(3));
    await press('修改后重新申请');
    await fill('拟融资金额', '6000');
    await press('提交审核');
    await dialogsClosed();
    await expect(args.onPitch).toHaveBeenCalledWith(
      expect.objectContaining({ amount: '6000', round: 'A轮', fileIds: ['report'] }),
    );
  },
};
