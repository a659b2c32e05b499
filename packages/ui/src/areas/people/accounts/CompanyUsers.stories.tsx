import { companyRoleCodes, namedRole } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { CompanyUsers } from './CompanyUsers.tsx';
import { company, members } from './testing/fixtures.ts';

const companies = [
  { ...company, userCount: members.length },
  ...Array.from({ length: 24 }, (_, index) => ({
    id: `c${index}`,
    name: `成都第${index + 2}生物医药有限公司`,
    userCount: index % 7,
  })),
];

export default {
  title: '业务组件/企业与账号/CompanyUsers 企业用户',
  component: CompanyUsers,
  decorators: [
    (Story) => (
      <div style={{ height: 420 }}>
        <Story />
      </div>
    ),
  ],
  args: {
    page: { rows: members, total: members.length, company },
    loadCompanies: fn(async (query) => pageOf(companies, query)),
    loadRoles: async () => companyRoleCodes().map(namedRole),
    onEditRoles: fn(),
    onResetPassword: fn(),
    onUnbind: fn(),
    onTransfer: fn(),
  },
} satisfies Meta<typeof CompanyUsers>;

export const Default: StoryObj<typeof CompanyUsers> = {
  name: '默认选中第一家，滚动加载',
  async play({ args }) {
    await screen.findByRole('button', { name: company.name, pressed: true });
    await expect(args.loadCompanies).toHaveBeenCalledTimes(1);
    screen.getByRole('button', { name: '加载更多' }).scrollIntoView({ block: 'nearest' });
    await screen.findByRole('button', { name: /第20生物/ });
    await expect(args.loadCompanies).toHaveBeenCalledTimes(2);
  },
};
