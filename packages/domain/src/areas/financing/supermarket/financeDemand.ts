import { groupDigits } from '../../../core/money/decimal.ts';
import { workflowOf } from '../../../core/workflow/workflow.ts';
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

/** A referred demand can be referred again, and a funded amount corrected. */
export const financeDemandFlow = /* @__PURE__ */ workflowOf('需求', financeDemandStateLabels, {
  refer: { from: ['waiting', 'referred'], to: 'referred', action: '推荐给银行' },
  fund: { from: ['referred'], to: 'funded', action: '已获融资' },
  correct: { from: ['funded'], action: '更正融资金额' },
  close: { from: ['waiting', 'referred'], to: 'closed', action: '未达成' },
  withdraw: { from: ['waiting', 'referred'], to: 'withdrawn', action: '撤回融资需求' },
});
