const permissionLabels = {
  'companies.view': '查找企业',
  'companies.manage': '管理企业与房间',
  'settlements.review': '审核入驻申请',
  'providers.review': '审核服务商申请',
  'registrations.review': '审核用户注册',
  'users.manage': '管理各企业的用户',
  'members.manage': '管理本企业的用户',
  'staff.manage': '管理园区人员与内容权限',
  'bills.view': '查看账单',
  'bills.manage': '管理账单与收款',
  'contracts.manage': '管理合同与收款账户',
  'appointments.book': '预约参观与实验室',
  'appointments.review': '审核预约',
  'demands.raise': '提交服务需求',
  'demands.handle': '办理服务需求',
  'activities.publish': '发起活动',
  'activities.review': '审核活动',
  'activities.idNumbers': '导出完整身份证号',
  'suggestions.reply': '回复意见与投诉',
  'log.view': '查看操作日志',
} as const;

export type Permission = keyof typeof permissionLabels;

interface Role {
  label: string;
  /** `company` roles reach only the records of the user's own company. */
  scope: 'park' | 'company';
  permissions: readonly Permission[];
}

const ofMember = ['appointments.book', 'demands.raise'] as const;
const ofCompanyAdmin = [...ofMember, 'bills.view', 'members.manage', 'activities.publish'] as const;

const roleTable = {
  platformAdmin: {
    label: '平台管理员',
    scope: 'park',
    permissions: Object.keys(permissionLabels) as Permission[],
  },
  parkService: {
    label: '园区服务',
    scope: 'park',
    permissions: [
      'companies.view',
      'companies.manage',
      'settlements.review',
      'providers.review',
      'registrations.review',
      'appointments.book',
      'appointments.review',
      'demands.raise',
      'demands.handle',
      'activities.publish',
      'activities.review',
      'suggestions.reply',
    ],
  },
  finance: {
    label: '园区财务',
    scope: 'park',
    permissions: ['companies.view', 'bills.view', 'bills.manage', 'contracts.manage'],
  },
  safety: { label: '安全管理', scope: 'park', permissions: ['companies.view'] },
  contentEditor: {
    label: '内容编辑',
    scope: 'park',
    permissions: ['companies.view', 'activities.publish'],
  },
  firstReviewer: { label: '贷款初审', scope: 'park', permissions: [] },
  bankReviewer: { label: '银行复审', scope: 'park', permissions: [] },
  expert: { label: '评审专家', scope: 'park', permissions: [] },
  guard: { label: '门岗核验', scope: 'park', permissions: [] },
  companySuperAdmin: {
    label: '企业超级管理员',
    scope: 'company',
    permissions: [...ofCompanyAdmin, 'registrations.review'],
  },
  companyAdmin: { label: '企业管理员', scope: 'company', permissions: ofCompanyAdmin },
  companyFinance: { label: '企业财务', scope: 'company', permissions: [...ofMember, 'bills.view'] },
  companyPublicity: {
    label: '企业活动专员',
    scope: 'company',
    permissions: [...ofMember, 'activities.publish'],
  },
  companySafety: { label: '企业安全员', scope: 'company', permissions: ofMember },
  member: { label: '企业成员', scope: 'company', permissions: ofMember },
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
