import type { LoanTally } from './calls.ts';

/** In percent of the decided applications, to one decimal. Null while none is decided. */
export const loanPassRate = ({ passed, refused }: LoanTally): number | null =>
  passed + refused > 0 ? Math.round((passed / (passed + refused)) * 1000) / 10 : null;

export const loanCountLabels = {
  submitted: '申请',
  passed: '获批',
  refused: '未通过',
  open: '办理中',
  withdrawn: '已撤回',
} as const;
