import { namedRole, staffRoleCodes } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { press, shows, tick } from '../../../testing/play.ts';
import { framed } from '../../../testing/storyParameters.ts';
import { StaffAccounts } from './StaffAccounts.tsx';
import { account } from './testing/fixtures.ts';

const kept = { locationId: 'news', columnId: 'notices' };

export default {
  title: '业务组件/企业与账号/StaffAccounts 园区人员',
  component: StaffAccounts,
  parameters: framed(),
  args: {
    page: { rows: [account(1, '何雨桐', ['contentEditor'])], total: 1, company: null },
    loadRoles: async () => staffRoleCodes().map(namedRole),
    onEditRoles: fn(),
    onSetActive: fn(),
    contentRights: {
      locations: async () => [
        { id: 'news', title: '资讯中心', columnCount: 4 },
        { id: 'about', title: '关于园区', columnCount: 1 },
      ],
      columns: fn(async () => [{ id: 'contact', title: '联系我们' }]),
      grants: async () => [kept],
      save: fn(),
    },
  },
} satisfies Meta<typeof StaffAccounts>;

export const Default: StoryObj<typeof StaffAccounts> = {
  name: '勾选未加载的位置，其他授权保留',
  async play({ args: { contentRights } }) {
    await press('内容维护');
    await tick('关于园区');
    await shows('1/1');
    await press('保存');
    const list = [kept, { locationId: 'about', columnId: 'contact' }];
    await waitFor(() =>
      expect(contentRights?.save).toHaveBeenCalledWith({ adminId: 'user1', version: 1, list }),
    );
    await expect(contentRights?.columns).toHaveBeenCalledTimes(1);
  },
};
