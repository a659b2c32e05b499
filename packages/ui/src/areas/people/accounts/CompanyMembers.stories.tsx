import { companyRoleCodes, namedRole } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { failWith } from '../../../testing/fixtures.ts';
import { answer, press, shows, tick } from '../../../testing/play.ts';
import { framed } from '../../../testing/storyParameters.ts';
import { CompanyMembers } from './CompanyMembers.tsx';
import { company, members } from './testing/fixtures.ts';
import { rowWith } from './testing/play.ts';

export default {
  title: '业务组件/企业与账号/CompanyMembers 本企业用户',
  component: CompanyMembers,
  parameters: framed(),
  args: {
    page: { rows: members, total: members.length, company },
    loadRoles: async () => companyRoleCodes().map(namedRole),
    onAdd: fn(),
    onEditRoles: fn(),
    onResetPassword: fn(),
    onUnbind: fn(),
    onDelete: failWith('删除失败，请联系管理员'),
  },
} satisfies Meta<typeof CompanyMembers>;
type Story = StoryObj<typeof CompanyMembers>;

export const Default: Story = {
  name: '锁定的操作与失败原因',
  async play() {
    await expect((await rowWith('唐子墨')).getByRole('button', { name: '解绑' })).toBeDisabled();
    await expect((await rowWith('宋佳宁')).getByRole('button', { name: '编辑' })).toBeDisabled();
    await press('删除', await rowWith('许诺'));
    await answer('许诺（13612000002）');
    await shows('删除失败，请联系管理员');
  },
};

export const Leaving: Story = {
  name: '解绑前列出影响',
  args: {
    foreseeLeaving: async () => [{ kind: '加入邀请', name: '林一', outcome: '撤回，并通知受邀人' }],
  },
  async play({ args }) {
    await press('解绑', await rowWith('许诺'));
    await shows('撤回，并通知受邀人');
    await expect(args.onUnbind).not.toHaveBeenCalled();
  },
};

export const FourRoles: Story = {
  name: '最多四个角色',
  async play() {
    await press('编辑', await rowWith('许诺'));
    for (const role of ['企业管理员', '企业财务', '企业安全员']) await tick(role);
    await expect(screen.getByRole('checkbox', { name: '企业活动专员' })).toBeDisabled();
    await expect(screen.queryByRole('checkbox', { name: '企业超级管理员' })).toBeNull();
  },
};
