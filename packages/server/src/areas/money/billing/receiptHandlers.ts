import {
  firstDayOf,
  fromFen,
  lastDayOf,
  receiptCalls,
  receiptKindLabels,
  type Receipt,
  type ReceiptFilters,
} from '@biopark/domain/internal';
import {
  idSchema,
  receiptDraftSchema,
  receiptFiltersSchema,
  receiptQuerySchema,
  receiptReversalSchema,
} from '@biopark/domain/internal/schemas';
import { sql } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { found } from '../../../platform/backend/refusal.ts';
import { sortsOver } from '../../../platform/db/ordering.ts';
import { mentions, newestBatches, rowsOfPage } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { exportColumn } from '../../../platform/imports/exportColumn.ts';
import { exportFile } from '../../../platform/imports/sheetFiles.ts';
import { companiesNamed } from './billQueries.ts';
import { nameBill } from './billRows.ts';
import { receiptPdf } from './receiptDocument.ts';
import { recordReceipt } from './receipts.ts';
import { reverseReceipt } from './reverseReceipt.ts';
import type { ReceiptRow } from './tables.ts';

const { byValue, byName } = sortsOver('receipts');

function receiptsMatching(
  { db }: Context,
  { companyId, companyName, keyword, state, startM, endM }: ReceiptFilters,
) {
  let query = db.selectFrom('receipts');
  if (companyId) query = query.where('companyId', '=', companyId);
  if (companyName) query = query.where('companyId', 'in', companiesNamed(db, companyName));
  if (keyword) query = query.where(mentions(['receiptNo', 'reference'], keyword));
  if (state) query = query.where('reversedAt', state === 'reversed' ? 'is not' : 'is', null);
  if (state && state !== 'reversed') query = query.where('kind', '=', state);
  if (startM) query = query.where('paidOn', '>=', firstDayOf(startM));
  if (endM) query = query.where('paidOn', '<=', lastDayOf(endM));
  return query;
}

export async function showReceipts(db: Db, rows: ReceiptRow[]): Promise<Receipt[]> {
  if (rows.length === 0) return [];
  const lines = await db
    .selectFrom('payments')
    .innerJoin('bills', 'bills.id', 'payments.billId')
    .selectAll('bills')
    .select(['payments.receiptId', 'payments.amount'])
    .where(
      'receiptId',
      'in',
      rows.map(({ id }) => id),
    )
    .orderBy('payments.id')
    .execute();
  const creditIn = (id: string, amount: number) =>
    lines.reduce(
      (left, line) => left - (line.receiptId === id ? Math.abs(line.amount) : 0),
      amount,
    );
  return rows.map(({ amount, reversedAt, reversedBy, reversalReason, createdAt: _, ...row }) => ({
    ...row,
    amount: fromFen(amount),
    lines: lines
      .filter(({ receiptId }) => receiptId === row.id)
      .map((line) => ({
        billId: line.id,
        label: nameBill(line),
        amount: fromFen(Math.abs(line.amount)),
      })),
    ...(creditIn(row.id, amount) > 0 && { credit: fromFen(creditIn(row.id, amount)) }),
    reversal: reversedAt
      ? { at: reversedAt, by: reversedBy ?? '', reason: reversalReason ?? '' }
      : null,
  }));
}

async function* eachReceipt(context: Context, filters: ReceiptFilters): AsyncGenerator<Receipt> {
  for await (const batch of newestBatches(receiptsMatching(context, filters).selectAll(), filters))
    yield* await showReceipts(context.db, batch);
}

const text = (label: string, width: number) => exportColumn(label, 'text', width);

const receiptColumns = {
  receiptNo: text('单号', 18),
  companyName: text('企业名称', 40),
  kind: text('类型', 14),
  paidOn: exportColumn('日期', 'date'),
  amount: exportColumn('单据金额', 'amount'),
  booked: exportColumn('入账金额', 'amount'),
  method: text('方式', 12),
  reference: text('流水号', 24),
  lines: text('对应账单', 60),
  note: text('备注', 30),
  recordedBy: text('经办人', 12),
  payment: exportColumn('收款', 'amount'),
  refund: exportColumn('退款', 'amount'),
  reversalReason: text('冲销原因', 30),
  credit: exportColumn('其中预收款', 'amount', 20),
};

const receiptCells = (receipt: Receipt) => ({
  ...receipt,
  kind: receiptKindLabels[receipt.kind] + (receipt.reversal ? '（已冲销）' : ''),
  booked: receipt.reversal ? '0' : (receipt.kind === 'refund' ? '-' : '') + receipt.amount,
  payment: !receipt.reversal && receipt.kind === 'payment' ? receipt.amount : null,
  refund: !receipt.reversal && receipt.kind === 'refund' ? receipt.amount : null,
  reversalReason: receipt.reversal?.reason ?? null,
  credit:
    receipt.credit && !receipt.reversal
      ? (receipt.kind === 'refund' ? '-' : '') + receipt.credit
      : null,
  lines: receipt.lines.map(({ label, amount }) => `${label}${amount}元`).join('；'),
});

const sumOf = (kind: ReceiptRow['kind']) =>
  sql<number>`coalesce(sum(case when kind = ${kind} and reversed_at is null then amount else 0 end), 0)`;

export const receiptHandlers = [
  handle(receiptCalls.list, {
    title: '收款记录列表',
    sorts: [
      {
        receiptNo: byValue('receiptNo'),
        companyName: byName('companyName'),
        amount: byValue('amount'),
        paidOn: byValue('paidOn'),
        method: byName('method'),
        kind: byValue(
          () =>
            sql`case when reversed_at is not null then 2 when kind = 'refund' then 1 else 0 end`,
        ),
      },
    ],
    access: 'bills.manage',
    input: receiptQuerySchema,
    async run(context, query) {
      const receipts = receiptsMatching(context, query);
      const rows = await rowsOfPage(receipts.selectAll().orderBy('id', 'desc'), query);
      const { total, payments, refunds } = await receipts
        .select([
          sql<number>`count(*)`.as('total'),
          sumOf('payment').as('payments'),
          sumOf('refund').as('refunds'),
        ])
        .executeTakeFirstOrThrow();
      return {
        list: await showReceipts(context.db, rows),
        total,
        paymentSum: fromFen(payments),
        refundSum: fromFen(refunds),
      };
    },
  }),
  handle(receiptCalls.record, {
    title: '登记收款或退款',
    access: 'bills.manage',
    input: receiptDraftSchema,
    run: async (context, draft) =>
      found((await showReceipts(context.db, [await recordReceipt(context, draft)]))[0], '收款记录'),
  }),
  handle(receiptCalls.reverse, {
    title: '冲销收款或退款',
    access: 'bills.manage',
    input: receiptReversalSchema,
    run: reverseReceipt,
  }),
  handle(receiptCalls.pdf, {
    title: '下载收据',
    access: 'bills.view',
    input: idSchema,
    run: receiptPdf,
  }),
  handle(receiptCalls.export, {
    title: '导出收款记录',
    streams: true,
    sortedLike: receiptCalls.list,
    access: 'bills.manage',
    input: receiptFiltersSchema,
    run: (context, filters) =>
      exportFile(context, {
        title: '收款记录',
        columns: receiptColumns,
        records: eachReceipt(context, filters),
        toCells: receiptCells,
        totalled: ['booked', 'payment', 'refund', 'credit'],
      }),
  }),
];
