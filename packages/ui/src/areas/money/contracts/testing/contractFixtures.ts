import type { ContractBillGroup, ContractDetail, PayeeAccount } from '@biopark/domain/internal';
import { COMPANIES } from '../../../../testing/fixtures.ts';

export const payeeAccounts: PayeeAccount[] = ['高新科技支行', '自贸区分行'].map(
  (branch, index) => ({
    id: branch,
    version: 1,
    accountNo: `620000000000000012${index}`,
    accountName: '生物医药园区运营管理有限公司',
    accountBank: `示范银行${branch}`,
    contractCount: index === 0 ? 12 : 0,
  }),
);

export const contract = (index: number, changes: Partial<ContractDetail> = {}): ContractDetail => ({
  id: `${index}`,
  version: 1,
  contractNo: `HT2026000${index}`,
  companyId: `${index}`,
  tenantName: COMPANIES[index] ?? '',
  startDate: '2026-01-31',
  endDate: '2026-07-30',
  signDate: '2026-01-12',
  billFrom: null,
  terminatedOn: null,
  portfolioName: '孵化园',
  buildingName: 'A1栋',
  roomNumber: `A1-010${index}`,
  areaSize: '240',
  contractAmount: '60000.00',
  cycleMonths: 1,
  accountNo: payeeAccounts[0]?.accountNo ?? null,
  contractStatusKey: 'active',
  contractStatus: '执行中',
  auditStatusKey: '1',
  auditStatus: '已通过',
  auditOpinion: null,
  warnings: [],
  timeline: [{ at: '2026-01-13T01:30:00.000Z', actor: '陈思颖', action: '新增合同', note: null }],
  ...changes,
});

const sum = (count: number) => ({ count, outstanding: `${count * 10_000}.00` });

export const contractBillGroup = (index: number, canPush = true): ContractBillGroup => ({
  ...contract(index),
  id: contract(index).contractNo,
  canPush,
  periods: {
    10: sum(canPush ? 1 : 0),
    20: sum(canPush ? 1 : 0),
    30: sum(canPush ? 3 : 0),
    40: { count: canPush ? 1 : 6, outstanding: '0.00' },
  },
});
