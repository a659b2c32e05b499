import { AGE_BANDS, ageBands } from '../arrears/ageing.ts';
import { billFamilies } from '../billing/families.ts';
import type { MonthFamily, MonthFigures, MonthReport, MonthState } from './calls.ts';

// What the screen's tables and the workbook's sheets both hold, so that the two cannot differ.

export const MAX_REOPENING_REASON_LENGTH = 160;

export const monthStateLabels: Record<MonthState, string> = {
  open: '未结账',
  closed: '已结账',
  earlier: '未纳入月结',
};

export const monthFamilyLabel = (family: MonthFamily): string =>
  family === 'credit' ? '预收款' : billFamilies[family].label;

export type MonthFigure = keyof MonthFigures;

export const monthFigureLabels: Record<MonthFigure, string> = {
  opening: '期初余额',
  billed: '应收',
  waived: '减免',
  lateFees: '滞纳金',
  received: '实收',
  refunded: '退款',
  closing: '期末余额',
  corrected: '以前月份调整',
  owed: '期末未收',
  surplus: '期末待退',
  credit: '期末预收',
  paidAhead: '预收中提前缴纳',
  depositOpening: '期初押金',
  depositIn: '收取押金',
  depositOut: '退还或转出押金',
  depositHeld: '期末在押',
  depositOwed: '未收押金',
  upTo30: ageBands.upTo30.label,
  upTo60: ageBands.upTo60.label,
  upTo90: ageBands.upTo90.label,
  over90: ageBands.over90.label,
  overdue: '逾期合计',
  unpushedOverdue: '其中未推送',
  undated: '未定缴费日',
};

export const MONTH_FLOWS = [
  'billed',
  'waived',
  'lateFees',
  'received',
  'refunded',
  'depositIn',
  'depositOut',
] as const;

export const MONTH_MOVEMENTS = [
  'opening',
  'billed',
  'waived',
  'lateFees',
  'received',
  'refunded',
  'closing',
  'corrected',
] as const;

const MOVEMENTS = [...MONTH_MOVEMENTS, 'owed', 'surplus', 'credit', 'paidAhead'] as const;
const DEBTS = [...AGE_BANDS, 'overdue', 'unpushedOverdue', 'undated'] as const;
const DEPOSITS = [
  'depositOpening',
  'depositIn',
  'depositOut',
  'depositHeld',
  'depositOwed',
] as const;

export interface MonthTable {
  title: string;
  /** The header over the rows' names. */
  nameLabel: string;
  figures: readonly MonthFigure[];
  rows: (Partial<MonthFigures> & { id: string; name: string; family?: string })[];
}

/** A row with nothing in any of the table's figures is left out. */
const tableOf = (
  title: string,
  nameLabel: string,
  figures: MonthTable['figures'],
  rows: MonthTable['rows'],
): MonthTable => ({
  title,
  nameLabel,
  figures,
  rows: rows.filter((row) => figures.some((figure) => Number(row[figure]) !== 0)),
});

export function monthTablesOf(report: Pick<MonthReport, 'families' | 'companies' | 'corrections'>) {
  const companies = report.companies.map((row) => ({ ...row, name: row.companyName }));
  return {
    families: tableOf(
      '分类汇总',
      '账单类型',
      MOVEMENTS,
      report.families.map((row) => ({ ...row, name: monthFamilyLabel(row.id) })),
    ),
    companies: tableOf('企业往来', '企业名称', MOVEMENTS, companies),
    debts: tableOf('欠费账龄', '企业名称', DEBTS, companies),
    deposits: tableOf('押金', '企业名称', DEPOSITS, companies),
    corrections: tableOf(
      '以前月份调整',
      '企业名称',
      ['corrected', ...MONTH_FLOWS],
      report.corrections.map((row) => ({
        ...row,
        name: row.companyName,
        family: monthFamilyLabel(row.family),
      })),
    ),
  };
}
