import {
  bankLineStateLabels,
  firstDayOf,
  fromFen,
  lastDayOf,
  type BankLine,
  type BankLineFilters,
  type BankLineState,
  type BankLineTotals,
  type FileContent,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import { mentions, newestBatches } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { exportColumn } from '../../../platform/imports/exportColumn.ts';
import { exportFile } from '../../../platform/imports/sheetFiles.ts';
import { companiesNamed } from '../billing/billQueries.ts';
import { judgeLines } from './judgeLines.ts';
import { suggestionsFor } from './suggestions.ts';
import type { BankLineRow } from './tables.ts';
import { groupedBy } from '../../../platform/db/groupedBy.ts';

export function linesMatching(db: Db, { state, keyword, startM, endM }: BankLineFilters) {
  let query = db.selectFrom('bankLines');
  if (state) query = query.where('state', '=', state);
  if (startM) query = query.where('paidOn', '>=', firstDayOf(startM));
  if (endM) query = query.where('paidOn', '<=', lastDayOf(endM));
  if (keyword)
    query = query.where((eb) =>
      eb.or([
        mentions(['payerName', 'payerAccount', 'reference', 'words'], keyword),
        eb('companyId', 'in', companiesNamed(db, keyword)),
      ]),
    );
  return query;
}

export async function sumsOf(db: Db, filters: BankLineFilters): Promise<BankLineTotals['sums']> {
  const sums = await linesMatching(db, { ...filters, state: undefined })
    .select(['state', sql<number>`count(*)`.as('count'), sql<number>`sum(amount)`.as('fen')])
    .groupBy('state')
    .execute();
  const of = (state: BankLineState) => {
    const { count = 0, fen = 0 } = sums.find((sum) => sum.state === state) ?? {};
    return { count, amount: fromFen(fen) };
  };
  return { waiting: of('waiting'), booked: of('booked'), ignored: of('ignored') };
}

/** A batch of lines as they are stored, without what is worked out for those that wait. */
async function storedLines(db: Db, rows: BankLineRow[]): Promise<BankLine[]> {
  if (rows.length === 0) return [];
  const ties = await db
    .selectFrom('bankLineReceipts')
    .innerJoin('receipts', 'receipts.id', 'bankLineReceipts.receiptId')
    .innerJoin('companies', 'companies.id', 'receipts.companyId')
    .select(['lineId', 'fromLine', 'receipts.id', 'receiptNo', 'companies.name'])
    .where(
      'lineId',
      'in',
      rows.map(({ id }) => id),
    )
    .orderBy('receipts.id')
    .execute();
  const byLine = groupedBy(ties, ({ lineId }) => lineId);
  return rows.map((row) => {
    const receipts = byLine.get(row.id) ?? [];
    return {
      id: row.id,
      paidOn: row.paidOn,
      amount: fromFen(row.amount),
      payerName: row.payerName,
      payerAccount: row.payerAccount,
      reference: row.reference,
      words: row.words,
      state: row.state,
      why: row.note,
      companyName: receipts[0]?.name ?? null,
      receipts: receipts.map(({ id, receiptNo, fromLine }) => ({
        id,
        receiptNo,
        byHand: !fromLine,
      })),
      settled: row.settledAt ? { at: row.settledAt, by: row.settledBy ?? '' } : null,
      suggestions: [],
    };
  });
}

/** Suggestions are worked out now, so they follow new companies, bills, receipts and accounts. */
export async function showLines(db: Db, rows: BankLineRow[]): Promise<BankLine[]> {
  const judged = await judgeLines(
    db,
    rows.filter(({ state }) => state === 'waiting'),
  );
  const suggestions = await suggestionsFor(db, judged);
  const waiting = new Map(
    judged.map(({ line, company, why }, index) => [
      line.id,
      {
        why: line.note ?? (company ? '导入时未能确定，现在可以认领' : why),
        suggestions: suggestions[index] ?? [],
      },
    ]),
  );
  return (await storedLines(db, rows)).map((line) => ({ ...line, ...waiting.get(line.id) }));
}

async function* eachLine(db: Db, filters: BankLineFilters): AsyncGenerator<BankLine> {
  for await (const batch of newestBatches(linesMatching(db, filters).selectAll(), filters))
    yield* await storedLines(db, batch);
}

export const exportLines = (context: Context, filters: BankLineFilters): Promise<FileContent> =>
  exportFile(context, {
    title: '银行流水',
    columns: {
      paidOn: exportColumn('交易日期', 'date'),
      amount: exportColumn('收入金额', 'amount'),
      payerName: exportColumn('对方户名', 'text', 40),
      payerAccount: exportColumn('对方账号', 'text', 24),
      reference: exportColumn('流水号', 'text', 24),
      words: exportColumn('摘要', 'text', 30),
      state: exportColumn('状态', 'text', 12),
      companyName: exportColumn('企业名称', 'text', 40),
      receipts: exportColumn('单号', 'text', 18),
      why: exportColumn('依据', 'text', 40),
    },
    records: eachLine(context.db, filters),
    toCells: (line) => ({
      ...line,
      state: bankLineStateLabels[line.state],
      receipts: line.receipts.map(({ receiptNo }) => receiptNo).join('、'),
    }),
    totalled: ['amount'],
  });
