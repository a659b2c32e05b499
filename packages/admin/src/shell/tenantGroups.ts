import type { RouteEntry } from '../app/routing/routeTypes.ts';

/** A company's menu goes by its own jobs, not by the park's departments. */
export const TENANT_GROUPS = [
  '费用',
  '进出与安全',
  '预约',
  '找服务',
  '融资与申报',
  '活动与宣传',
  '本企业',
] as const;

type TenantGroup = (typeof TENANT_GROUPS)[number];

const byDepartment: Partial<Record<NonNullable<RouteEntry['group']>, TenantGroup>> = {
  门岗与安全: '进出与安全',
  设备与场地: '预约',
  服务需求: '找服务',
  金融服务: '融资与申报',
  项目评审: '融资与申报',
  预约与活动: '活动与宣传',
};

const byPath: Record<string, TenantGroup | undefined> = {
  myApplications: undefined,
  myBills: '费用',
  myLeases: '费用',
  ApplyWatch: '预约',
  Laboratory: '预约',
  suppliers: '找服务',
  suggestionSend: '找服务',
  'service-suggestion': '找服务',
  postList: '活动与宣传',
  providerApply: '活动与宣传',
};

export const tenantGroupOf = ({ path, group }: RouteEntry): TenantGroup | undefined =>
  path in byPath ? byPath[path] : group && (byDepartment[group] ?? '本企业');
