const permissionLabels = {
  'companies.view': '查找企业',
  'settlements.review': '审核入驻申请',
  'bills.view': '查看账单',
  'bills.manage': '管理账单',
} as const;

export type Permission = keyof typeof permissionLabels;

interface Role {
  label: string;
  /** `company` roles reach only the records of the user's own company. */
  scope: 'park' | 'company';
  permissions: readonly Permission[];
}

const roleTable = {
  platformAdmin: {
    label: '平台管理员',
    scope: 'park',
    permissions: Object.keys(permissionLabels) as Permission[],
  },
  parkService: {
    label: '园区服务',
    scope: 'park',
    permissions: ['companies.view', 'settlements.review'],
  },
  finance: {
    label: '园区财务',
    scope: 'park',
    permissions: ['companies.view', 'bills.view', 'bills.manage'],
  },
  safety: { label: '安全管理', scope: 'park', permissions: ['companies.view'] },
  contentEditor: { label: '内容编辑', scope: 'park', permissions: [] },
  firstReviewer: { label: '贷款初审', scope: 'park', permissions: [] },
  bankReviewer: { label: '银行复审', scope: 'park', permissions: [] },
  expert: { label: '评审专家', scope: 'park', permissions: [] },
  guard: { label: '门岗核验', scope: 'park', permissions: [] },
  companySuperAdmin: { label: '企业超级管理员', scope: 'company', permissions: ['bills.view'] },
  companyAdmin: { label: '企业管理员', scope: 'company', permissions: ['bills.view'] },
  member: { label: '企业成员', scope: 'company', permissions: [] },
  unattached: { label: '注册用户', scope: 'company', permissions: [] },
} as const satisfies Record<string, Role>;

/** Rules test the code; the Chinese name is only a label. */
export type RoleCode = keyof typeof roleTable;

export const roles: Record<RoleCode, Role> = roleTable;

export const permissionsOf = (codes: readonly RoleCode[]): Permission[] => [
  ...new Set(codes.flatMap((code) => roles[code].permissions)),
];

/** Whether a role grants the permission over every company's records. */
export const isParkWide = (codes: readonly RoleCode[], permission: Permission): boolean =>
  codes.some(
    (code) => roles[code].scope === 'park' && roles[code].permissions.includes(permission),
  );
