import { groupDigits } from '../../../core/money/decimal.ts';
import { monthsText } from '../products/productTerms.ts';

export const FINANCE_PURPOSES = [
  '研发投入',
  '临床试验',
  '设备购置',
  '厂房建设',
  '日常周转',
  '其他',
] as const;
export type FinancePurpose = (typeof FINANCE_PURPOSES)[number];

export const FINANCE_DEMAND_STATES = [
  'waiting',
  'referred',
  'funded',
  'closed',
  'withdrawn',
] as const;
export type FinanceDemandState = (typeof FINANCE_DEMAND_STATES)[number];

export const financeDemandStateLabels: Record<FinanceDemandState, string> = {
  waiting: '待对接',
  referred: '对接中',
  funded: '已获融资',
  closed: '未达成',
  withdrawn: '已撤回',
};

export const MAX_FINANCE_NOTE_LENGTH = 300;

/** Such as 800 万元，2 年，临床试验. */
export const financeDemandSummary = (demand: {
  amount: string;
  termMonths: number;
  purpose: FinancePurpose;
}): string =>
  `${groupDigits(demand.amount)} 万元，${monthsText(demand.termMonths)}，${demand.purpose}`;

/** The states from which each state can be reached. A referred demand can be referred again, and a funded amount corrected. */
const sources: Record<FinanceDemandState, readonly FinanceDemandState[]> = {
  waiting: [],
  referred: ['waiting', 'referred'],
  funded: ['referred', 'funded'],
  closed: ['waiting', 'referred'],
  withdrawn: ['waiting', 'referred'],
};

export const financeDemandCanBecome = (from: FinanceDemandState, to: FinanceDemandState): boolean =>
  sources[to].includes(from);
