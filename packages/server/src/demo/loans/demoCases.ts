import type { LoanStep } from '@biopark/domain/internal';

/** A step, or a step on the decision at a place. */
export type DemoStep = LoanStep | readonly [LoanStep, number];

export interface DemoCase {
  /** Its place among the companies; the first two have the demo tenants. */
  company: number;
  daysAgo: number;
  /** By name. */
  products: string[];
  steps: readonly DemoStep[];
}

const PASSED = ['submit', 'pass'] as const;

/** Every state, newest first. */
export const RECENT_CASES: readonly DemoCase[] = [
  { company: 0, daysAgo: 1, products: ['专利质押贷'], steps: [] },
  { company: 1, daysAgo: 2, products: ['生物医药研发贷', '科创人才贷'], steps: ['submit'] },
  { company: 0, daysAgo: 3, products: ['科创人才贷'], steps: ['submit', 'sendBack'] },
  { company: 3, daysAgo: 4, products: ['专利质押贷'], steps: ['submit', 'sendBack', 'resubmit'] },
  { company: 4, daysAgo: 5, products: ['投贷联动贷'], steps: ['submit'] },
  {
    company: 0,
    daysAgo: 7,
    products: ['生物医药研发贷'],
    steps: [...PASSED, ['offer', 0], ['askMore', 1]],
  },
  { company: 7, daysAgo: 8, products: ['生物医药研发贷'], steps: PASSED },
  {
    company: 1,
    daysAgo: 10,
    products: ['专利质押贷'],
    steps: [...PASSED, ['askMore', 0], ['supplement', 0]],
  },
  { company: 0, daysAgo: 13, products: ['仪器设备购置贷'], steps: ['submit', 'reject'] },
  {
    company: 0,
    daysAgo: 17,
    products: ['专利质押贷'],
    steps: [...PASSED, ['offer', 0], ['offer', 1]],
  },
  {
    company: 1,
    daysAgo: 20,
    products: ['生物医药研发贷'],
    steps: [...PASSED, ['refuse', 0], ['refuse', 1]],
  },
  { company: 0, daysAgo: 24, products: ['投贷联动贷'], steps: ['submit', 'withdraw'] },
];

export const FIRST_REQUESTS = ['请补充最近一期审计报告的附注部分', '请核对研发人员人数与社保记录'];
export const BANK_REQUESTS = ['请提供近六个月的主要账户流水', '请补充说明在研项目的临床进度'];
export const FIRST_REFUSAL = '企业成立未满一年，暂不符合该产品的申请条件';
export const BANK_REFUSAL = '经营性现金流不足以覆盖还款计划';
export const SUPPLEMENT_REMARK = '已更新研发人员人数，账户流水已送交客户经理';
