/** An application's state. 1000 (draft) and 1010 (withdrawn) come before and beside the review. */
export type LoanState = 1000 | 1001 | 1002 | 1003 | 1004 | 1005 | 1006 | 1007 | 1008 | 1009 | 1010;

/** One bank's state for one product. It starts at 1002, which means not reviewed. */
export type LoanBankState = 1002 | 1004 | 1005 | 1008 | 1009;

/** What the applicant is told in one word. */
export type LoanSummaryState = 2000 | 2001 | 2002 | 2003;

export const loanStateLabels: Record<LoanState | LoanSummaryState, string> = {
  1000: '草稿',
  1001: '审核中',
  1002: '初审通过',
  1003: '初审不通过',
  1004: '复审通过',
  1005: '复审不通过',
  1006: '初审补充资料',
  1007: '初审补充完成',
  1008: '复审补充资料',
  1009: '复审补充完成',
  1010: '已撤回',
  2000: '审核中',
  2001: '已通过',
  2002: '已拒绝',
  2003: '待补充',
};

const bankStateLabels: Partial<Record<number, string>> = {
  1004: '通过',
  1005: '不通过',
  1008: '补充资料',
  1009: '补充完成',
};

export const loanBankStateLabel = (state: number): string => bankStateLabels[state] ?? '未审核';

/** Drafts and withdrawn applications have no summary, and keep their own code. */
export const loanSummaries: Record<LoanState, LoanSummaryState | 1000 | 1010> = {
  1000: 1000,
  1001: 2000,
  1002: 2000,
  1003: 2002,
  1004: 2001,
  1005: 2002,
  1006: 2003,
  1007: 2000,
  1008: 2003,
  1009: 2000,
  1010: 1010,
};

/** The states that follow a passed first round. */
export const LOAN_BANK_STATES: readonly LoanState[] = [1002, 1004, 1005, 1008, 1009];

/** In the first round's column, whatever the banks did shows as 初审通过. */
export const loanFirstRoundState = (state: LoanState): LoanState =>
  LOAN_BANK_STATES.includes(state) ? 1002 : state;

/** Filter codes beside the states: everything, and what waits for the caller's own decision. */
export const LOAN_FILTER = { all: 9999, mine: 9000 } as const;

/** 4 is the first round, 5 a bank; 1 is an applicant, and 2 park staff who only read. */
export type LoanPowerLevel = 1 | 2 | 4 | 5;
