import { namedRole } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { searchCompanies } from '../../../testing/fixtures.ts';
import { press } from '../../../testing/play.ts';
import { MyAccount } from './MyAccount.tsx';
import { account, company } from './testing/fixtures.ts';

export default {
  title: '业务组件/企业与账号/MyAccount 我的账号',
  component: MyAccount,
  args: {
    own: {
      account: account(2, '许诺', ['unattached']),
      company: null,
      request: null,
      invitations: [{ company, roles: [namedRole('member')], invitedBy: '唐子墨' }],
    },
    searchCompanies,
    onChangePassword: fn(),
    onAskToJoin: fn(),
    onWithdraw: fn(),
    onAnswerInvitation: fn(),
    onSettle: fn(),
  },
} satisfies Meta<typeof MyAccount>;

export const Default: StoryObj<typeof MyAccount> = {
  name: '未加入企业，收到邀请',
  async play({ args }) {
    await press('谢绝');
    await expect(args.onAnswerInvitation).toHaveBeenCalledWith({
      companyId: company.id,
      accept: false,
    });
  },
};
