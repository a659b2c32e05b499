import {
  namedRole,
  type Registration,
  type RoleCode,
  type UserAccount,
} from '@biopark/domain/internal';

export const company = { id: 'company', name: '成都犇鑫生物科技有限公司' };

export const account = (index: number, userName: string, roles: RoleCode[]): UserAccount => ({
  id: `user${index}`,
  userName,
  loginName: `1361200000${index}`,
  tel: `1361200000${index}`,
  roles: roles.map(namedRole),
  companyId: company.id,
  isSuperAdmin: roles.includes('companySuperAdmin'),
  active: true,
  mustChangePassword: false,
  createTime: '2026-03-02T01:30:00.000Z',
  version: 1,
});

export const members = [
  account(1, '唐子墨', ['companySuperAdmin']),
  account(2, '许诺', ['member']),
  account(3, '宋佳宁', [
    'companyAdmin',
    'companyFinance',
    'companyPublicity',
    'companySafety',
    'member',
  ]),
];

export const registration: Registration = {
  id: 'request',
  companyName: company.name,
  roles: [namedRole('member')],
  userName: '许诺',
  phone: '13612000002',
  createTime: '2026-03-17T07:00:00.000Z',
  isCheck: 0,
  reason: null,
};
