const permissionLabels = {
  'companies.view': '查找企业',
  'companies.manage': '管理企业与房间',
  'settlements.review': '审核入驻申请',
  'providers.review': '审核服务商申请',
  'registrations.review': '审核用户注册',
  'users.manage': '管理各企业的用户',
  'members.manage': '管理本企业的用户',
  'park.manage': '管理园区设置',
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
  'guards.manage': '管理核验人员',
  'passes.request': '申请通行',
  'passes.review': '审核通行申请',
  'passes.verify': '门岗核验',
  'safety.manage': '管理安全检查',
  'hazards.answer': '整改本企业的隐患',
  'catalogue.manage': '管理共享设备与服务',
  'catalogue.book': '预约设备与服务',
  'orders.handle': '处理设备与服务预约',
  'meetings.book': '预约会议室',
  'meetings.manage': '管理会议室',
  'products.manage': '管理金融产品与银行',
  'loans.apply': '申请贷款与融资',
  'loans.view': '查看贷款记录与统计',
  'loans.firstReview': '贷款初审',
  'loans.bankReview': '银行复审',
  'financeDemands.handle': '对接融资需求',
  'grading.apply': '提交产业申报',
  'grading.manage': '组织评审',
  'grading.score': '评分',
  'content.edit': '维护网站内容',
  'jobs.post': '发布招聘与企业介绍',
  'cockpit.view': '查看驾驶舱与风险预警',
  'risk.manage': '设置预警规则',
  'log.view': '查看操作日志',
} as const;

export type Permission = keyof typeof permissionLabels;

interface Role {
  label: string;
  /** `company` roles reach only the records of the user's own company. */
  scope: 'park' | 'company';
  permissions: readonly Permission[];
}

const ofMember = [
  'appointments.book',
  'demands.raise',
  'passes.request',
  'catalogue.book',
  'meetings.book',
] as const;
const ofCompanyFinance = ['bills.view', 'loans.apply'] as const;
const ofCompanyPublicity = ['activities.publish', 'jobs.post'] as const;
const ofCompanyAdmin = [
  ...ofMember,
  ...ofCompanyFinance,
  ...ofCompanyPublicity,
  'members.manage',
  'hazards.answer',
  'orders.handle',
  'grading.apply',
] as const;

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
      'passes.request',
      'passes.review',
      'catalogue.manage',
      'catalogue.book',
      'orders.handle',
      'meetings.book',
      'meetings.manage',
      'loans.view',
      'financeDemands.handle',
      'grading.manage',
      'cockpit.view',
    ],
  },
  finance: {
    label: '园区财务',
    scope: 'park',
    permissions: ['companies.view', 'bills.view', 'bills.manage', 'contracts.manage'],
  },
  safety: {
    label: '安全管理',
    scope: 'park',
    permissions: [
      'companies.view',
      'guards.manage',
      'passes.request',
      'passes.review',
      'safety.manage',
    ],
  },
  contentEditor: {
    label: '内容编辑',
    scope: 'park',
    permissions: ['companies.view', 'activities.publish', 'content.edit'],
  },
  firstReviewer: {
    label: '贷款初审',
    scope: 'park',
    permissions: ['products.manage', 'loans.view', 'loans.firstReview', 'financeDemands.handle'],
  },
  bankReviewer: { label: '银行复审', scope: 'park', permissions: ['loans.bankReview'] },
  expert: { label: '评审专家', scope: 'park', permissions: ['grading.score'] },
  guard: { label: '门岗核验', scope: 'park', permissions: ['passes.verify'] },
  companySuperAdmin: {
    label: '企业超级管理员',
    scope: 'company',
    permissions: [...ofCompanyAdmin, 'registrations.review'],
  },
  companyAdmin: { label: '企业管理员', scope: 'company', permissions: ofCompanyAdmin },
  companyFinance: {
    label: '企业财务',
    scope: 'company',
    permissions: [...ofMember, ...ofCompanyFinance],
  },
  companyPublicity: {
    label: '企业活动专员',
    scope: 'company',
    permissions: [...ofMember, ...ofCompanyPublicity],
  },
  companySafety: {
    label: '企业安全员',
    scope: 'company',
    permissions: [...ofMember, 'hazards.answer'],
  },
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
