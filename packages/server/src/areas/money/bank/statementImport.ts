import { csvSheetRule, parkDate } from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { createPacer } from '../../../platform/backend/pacing.ts';
import { newId } from '../../../platform/db/ids.ts';
import { inBatches, insertAll } from '../../../platform/db/queries.ts';
import { defineImport } from '../../../platform/imports/runImport.ts';
import { bookReceipt, type ReceiptRun } from '../billing/receipts.ts';
import { identityOf, recogniseLines } from './knownLines.ts';
import { asSettled, asWaiting, receiptFactsOf, tiesOf } from './lineStates.ts';
import { describePlans, planStatement } from './planStatement.ts';
import { ROUNDED } from './statementCells.ts';
import {
  factsOf,
  siftStatement,
  STATEMENT_SUMMARY,
  statementColumns,
  type StatementRow,
} from './statementColumns.ts';
import { statementUndo } from './statementUndo.ts';
import type { BankLineRow } from './tables.ts';

async function storeLines(
  context: WorkContext,
  rows: StatementRow[],
  importId: string,
  onStored: (count: number) => void,
): Promise<void> {
  const { db, now } = context;
  const run: ReceiptRun = { serials: new Map(), credits: new Map() };
  const pace = createPacer();
  let stored = 0;
  for (const plans of inBatches(await planStatement(db, rows.map(factsOf)))) {
    const lines: BankLineRow[] = [];
    const ties: ReturnType<typeof tiesOf> = [];
    for (const plan of plans) {
      const { line, company, why } = plan;
      const id = newId(now);
      const standing = company ? asSettled(context, company, 'matched', why) : asWaiting(null);
      lines.push({ id, importId, ...line, ...standing });
      if (plan.result === 'entered') ties.push(...tiesOf(id, plan.entered.receipts, 0));
      if (plan.result === 'booked') {
        const parts = { company: plan.company, ...plan.allocation, run };
        ties.push(...tiesOf(id, [await bookReceipt(context, receiptFactsOf(line), parts)], 1));
      }
      onStored(++stored);
      await pace();
    }
    await insertAll(db, 'bankLines', lines);
    await insertAll(db, 'bankLineReceipts', ties);
  }
}

function cautionsFor(rows: StatementRow[]): string[] {
  const rounded = (key: 'reference' | 'payerAccount', label: string, effect: string) => {
    const count = rows.filter((row) => row[key] === ROUNDED).length;
    return count > 0 && `有 ${count} 行的${label}已被表格改写，${effect}。最好导入银行导出的原文件`;
  };
  return [
    rounded('reference', '流水号', '这些行改按日期、金额、付款方和余额识别'),
    rounded('payerAccount', '对方账号', '不能按账号认出企业'),
    rows.some(({ signed, direction, debit }) => signed && !direction && !debit) &&
      '表格没有借贷标志，交易金额为正数的都按收入处理',
  ].flatMap((caution) => caution || []);
}

export const statementImport = defineImport({
  kind: 'bank',
  title: '银行流水',
  uploadRule: csvSheetRule(),
  columns: async ({ now }) => statementColumns(parkDate(now)),
  amountKey: 'amount',
  summary: STATEMENT_SUMMARY,
  sift: siftStatement,
  foretell: async (_, rows) => cautionsFor(rows),
  identity: (row) => identityOf(factsOf(row)),
  identityLabel: '日期、金额、付款方和流水号（或余额）',
  recognise: async ({ db }, rows) =>
    (await recogniseLines(db, rows.map(factsOf))).map((known) => known?.id ?? ''),
  // A bank does not revise its lines, so nothing is compared or overwritten.
  async stored({ db }, ids) {
    const lines = await db.selectFrom('bankLines').selectAll().where('id', 'in', ids).execute();
    return new Map(lines.map((record) => [record.id, { record, cells: {} }]));
  },
  forecast: {
    labels: { result: '处理', company: '企业', why: '依据', pays: '将支付' },
    shown: [
      'payerName',
      'paidOn',
      'amount',
      'result',
      'company',
      'why',
      'pays',
      'words',
      'reference',
    ],
    run: async ({ db }, rows) => describePlans(await planStatement(db, rows.map(factsOf))),
  },
  create: storeLines,
  undo: statementUndo,
});
