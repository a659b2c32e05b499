import { BILL_FAMILIES, billFamilies, type BillFamily } from '../billing/families.ts';

/** The kinds beside bills, each with its name and the permission that imports, sees and undoes it. */
const otherKinds = {
  contract: { label: '合同', permission: 'contracts.manage' },
  reading: { label: '抄表单', permission: 'bills.manage' },
  bank: { label: '银行流水', permission: 'bills.manage' },
  room: { label: '房间', permission: 'companies.manage' },
  company: { label: '企业', permission: 'companies.manage' },
  user: { label: '企业用户', permission: 'users.manage' },
  safety: { label: '安全检查记录', permission: 'safety.manage' },
  equipment: { label: '设备', permission: 'catalogue.manage' },
  service: { label: '服务', permission: 'catalogue.manage' },
} as const;

/** What a sheet can hold. Also its name on the command line. */
export type ImportKind = BillFamily | keyof typeof otherKinds;

export const importKinds = (): ImportKind[] => [
  ...BILL_FAMILIES,
  ...(Object.keys(otherKinds) as ImportKind[]),
];

export const isBillImport = (kind: ImportKind): kind is BillFamily => !(kind in otherKinds);

export const importKindFacts = (kind: ImportKind) =>
  isBillImport(kind)
    ? ({ label: `${billFamilies[kind].label}账单`, permission: 'bills.manage' } as const)
    : otherKinds[kind];

export const importKindsFor = (permissions: readonly string[]): ImportKind[] =>
  importKinds().filter((kind) => permissions.includes(importKindFacts(kind).permission));
