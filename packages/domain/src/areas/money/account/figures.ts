/** The figures of a `Balance` that a clerk works with, in the order in which they are shown. */
export const ACCOUNT_FIGURES = [
  'due',
  'overdue',
  'notDue',
  'surplus',
  'credit',
  'depositHeld',
  'unpushed',
] as const;

export type AccountFigure = (typeof ACCOUNT_FIGURES)[number];

export const accountFigureLabels: Record<AccountFigure, string> = {
  due: '待缴',
  overdue: '逾期',
  notDue: '未到期',
  surplus: '待退',
  credit: '预收款',
  depositHeld: '押金',
  unpushed: '未推送',
};
