import {
  AGE_BANDS,
  ageBands,
  BALANCE_PARTS,
  balancePartLabels,
  billedOf,
  billFamilies,
  formatInstant,
  fromFen,
  statementKindLabels,
  uncollectedOf,
  type AgeBand,
  type ArrearsFilters,
  type CollectionFilters,
  type StatementLedger,
  type StatementQuery,
} from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { exportColumn } from '../../../platform/imports/exportColumn.ts';
import { exportFile } from '../../../platform/imports/sheetFiles.ts';
import { arrearsOf } from './ageing.ts';
import { sumsOf, talliesOf } from './collection.ts';
import { statementOf } from './statement.ts';

const bandColumn = (band: AgeBand) => exportColumn(`逾期 ${ageBands[band].label}`, 'amount', 22);

export const exportArrears = async (context: Context, filters: ArrearsFilters) =>
  exportFile(context, {
    title: '欠费账龄',
    columns: {
      companyName: exportColumn('企业名称', 'text', 40),
      upTo30: bandColumn('upTo30'),
      upTo60: bandColumn('upTo60'),
      upTo90: bandColumn('upTo90'),
      over90: bandColumn('over90'),
      overdue: exportColumn('逾期合计', 'amount'),
      overdueBills: exportColumn('逾期笔数', 'number', 10),
      notDue: exportColumn('未到期', 'amount'),
      undated: exportColumn('未定缴费日', 'amount', 20),
      remindedAt: exportColumn('最近催缴', 'text', 18),
      note: exportColumn('跟进备注', 'text', 50),
      credit: exportColumn('未抵扣的预收款', 'amount', 24),
    },
    records: (await arrearsOf(context, filters)).rows,
    toCells: (row) => ({
      ...row,
      undated: row.undated ?? null,
      credit: row.credit ?? null,
      overdueBills: String(row.overdueBills),
      remindedAt: row.remindedAt && formatInstant(row.remindedAt),
    }),
    totalled: [...AGE_BANDS, 'overdue', 'notDue', 'undated'],
  });

export const exportCollection = async (context: Context, filters: CollectionFilters) =>
  exportFile(context, {
    title: '收缴统计',
    columns: {
      month: exportColumn('月份'),
      family: exportColumn('账单类型'),
      receivable: exportColumn('应收', 'amount'),
      received: exportColumn('已收', 'amount'),
      outstanding: exportColumn('未收', 'amount'),
      refundable: exportColumn('待退', 'amount'),
      billed: exportColumn('账单原额', 'amount'),
      waived: exportColumn('减免', 'amount'),
      lateFees: exportColumn('滞纳金', 'amount'),
    },
    records: await talliesOf(context, filters),
    toCells: (tally) => ({
      month: tally.month,
      family: billFamilies[tally.family].label,
      ...sumsOf([tally]),
      outstanding: uncollectedOf(sumsOf([tally])),
      refundable: fromFen(tally.refundable),
      billed: billedOf(sumsOf([tally])),
      waived: fromFen(tally.lateFees - tally.adjusted),
      lateFees: fromFen(tally.lateFees),
    }),
    totalled: [
      'receivable',
      'received',
      'outstanding',
      'refundable',
      'billed',
      'waived',
      'lateFees',
    ],
  });

export async function exportStatement(context: Context, query: StatementQuery) {
  const statement = await statementOf(context, query);
  const { companyName, opening, charged, received, closing, lines, parts, credit, deposit } =
    statement;
  const blank = {
    date: null,
    family: null,
    subject: companyName,
    charged: null,
    adjusted: null,
    received: null,
    part: null,
  };
  const ledgerRows = (name: string, ledger: StatementLedger) => [
    { ...blank, kind: `${name}期初`, balance: ledger.opening },
    ...ledger.lines.map(({ date, label, subject, amount, balance }) => ({
      ...blank,
      date,
      kind: label,
      family: name,
      subject,
      received: amount,
      balance,
    })),
    { ...blank, kind: `${name}期末`, balance: ledger.closing },
  ];
  const file = await exportFile(context, {
    title: '对账单',
    columns: {
      date: exportColumn('日期', 'date', 13),
      kind: exportColumn('摘要', 'text', 16),
      family: exportColumn('账单类型'),
      subject: exportColumn('项目与账期', 'text', 44),
      charged: exportColumn('应收', 'amount'),
      adjusted: exportColumn('调整', 'amount'),
      received: exportColumn('已收', 'amount'),
      balance: exportColumn('余额', 'amount'),
      part: exportColumn('状态', 'text', 12),
    },
    records: [
      { ...blank, kind: '期初余额', balance: opening },
      ...lines.map((line) => ({
        ...line,
        kind: line.label ?? statementKindLabels[line.kind],
        adjusted: line.adjusted ?? null,
        family: billFamilies[line.family].label,
        part: line.part ? balancePartLabels[line.part] : null,
      })),
      {
        ...blank,
        kind: '合计',
        charged,
        adjusted: statement.adjusted ?? null,
        received,
        balance: closing,
      },
      ...BALANCE_PARTS.flatMap((part) =>
        parts && Number(parts[part]) > 0
          ? { ...blank, kind: `其中${balancePartLabels[part]}`, balance: parts[part] }
          : [],
      ),
      ...(credit
        ? [...ledgerRows('预收款', credit), { ...blank, kind: '扣除预收款后', balance: credit.net }]
        : []),
      ...(deposit
        ? [...ledgerRows('押金', deposit), { ...blank, kind: '押金待缴', balance: deposit.owed }]
        : []),
    ],
    toCells: (cells) => cells,
  });
  return { ...file, name: `${companyName.replace(/[\\/:*?"<>|]/g, '_')}_${file.name}` };
}
