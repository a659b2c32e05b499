import type { FinanceDemandDetail } from '@biopark/domain/internal';
import { LONG_COMPANY } from '../../../../testing/fixtures.ts';

const waiting: FinanceDemandDetail = {
  id: 'waiting',
  version: 1,
  companyName: LONG_COMPANY,
  amount: '1500',
  termMonths: 24,
  purpose: '临床试验',
  remark: '一期临床即将启动。',
  contacts: '唐子墨',
  tel: '13800000011',
  productId: null,
  productName: null,
  state: 'waiting',
  referredProductId: null,
  referredProductName: null,
  bankName: null,
  bankContact: null,
  fundedAmount: null,
  note: null,
  createTime: '2026-03-09T01:30:00.000Z',
  timeline: [
    { at: '2026-03-09T01:30:00.000Z', actor: '唐子墨', action: '提交融资需求', note: null },
  ],
};

const referred: FinanceDemandDetail = {
  ...waiting,
  id: 'referred',
  version: 2,
  state: 'referred',
  referredProductId: '研发贷',
  referredProductName: '研发贷',
  bankName: '澄江银行科技支行',
  bankContact: '吴海涛 028-85550000',
};

export const financeDemands: FinanceDemandDetail[] = [
  waiting,
  referred,
  { ...referred, id: 'funded', state: 'funded', fundedAmount: '1200' },
  { ...referred, id: 'closed', state: 'closed' },
  { ...waiting, id: 'withdrawn', state: 'withdrawn' },
];

export const loadFinanceDemand = async (id: string) =>
  financeDemands.find((demand) => demand.id === id) ?? waiting;
