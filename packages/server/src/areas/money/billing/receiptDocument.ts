import {
  fromFen,
  groupDigits,
  parkDate,
  receiptDocumentLabels,
  type FileContent,
  type ParkProfile,
} from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { parkProfileOf } from '../../../platform/backend/parkProfile.ts';
import { Refusal, rowById } from '../../../platform/backend/refusal.ts';
import type { PrintedDocument } from '../../../platform/documents/document.ts';
import { inCapitals, pdfFile } from '../../../platform/documents/pdfFiles.ts';
import { yuan } from './billNotices.ts';
import { nameBill } from './billRows.ts';
import type { ReceiptRow } from './tables.ts';

/** All that a receipt prints. The clerk's note and a reversal's reason stay with the park. */
export interface PrintedReceipt {
  receipt: Omit<ReceiptRow, 'id' | 'companyId' | 'note' | 'reversalReason'>;
  /** The company's name today. The receipt has the one under which it paid. */
  presentName: string;
  /** In fen, and positive. What they leave of the receipt is credit. */
  shares: { label: string; billNo: string | null; isDeposit: boolean; amount: number }[];
  park?: ParkProfile;
}

const WORDS = {
  payment: {
    party: '交款单位',
    verb: '收款',
    credit: '预收款（用于抵扣以后的账单）',
    signs: [],
  },
  refund: {
    party: '收款单位',
    verb: '退款',
    credit: '退还预收款',
    signs: ['领款人（签字）：'],
  },
} as const;

const figure = (fen: number) => groupDigits(fromFen(fen));

export function receiptDocument({
  receipt,
  presentName,
  shares,
  park,
}: PrintedReceipt): PrintedDocument {
  const { amount, companyName, reversedAt } = receipt;
  const title = receiptDocumentLabels[receipt.kind];
  const { party, verb, signs, ...words } = WORDS[receipt.kind];
  const credit = shares.reduce((left, share) => left - share.amount, amount);
  const deposit = shares.reduce((sum, share) => sum + (share.isDeposit ? share.amount : 0), 0);
  const parts = [deposit > 0 && `押金 ${yuan(deposit)}`, credit > 0 && `预收款 ${yuan(credit)}`]
    .filter(Boolean)
    .join('，');
  const rows = [
    ...shares.map((share) => [share.label, share.billNo ?? '--', figure(share.amount)]),
    ...(credit > 0 ? [[words.credit, '--', figure(credit)]] : []),
  ];
  const reversal =
    reversedAt && `本单已由${receipt.reversedBy}于 ${parkDate(reversedAt)} 冲销，不再作为凭证。`;
  return {
    title,
    number: receipt.receiptNo,
    stamp: reversedAt ? '已冲销' : undefined,
    park,
    blocks: [
      ...(reversal ? [{ kind: 'text' as const, text: reversal }] : []),
      {
        kind: 'facts',
        lines: [
          [party, companyName + (presentName === companyName ? '' : `（现名${presentName}）`)],
          [`${verb}日期`, receipt.paidOn],
          [`${verb}方式`, receipt.method],
          ['流水号', receipt.reference ?? '--'],
          ['金额（小写）', yuan(amount), 15],
          ['金额（大写）', `人民币${inCapitals(fromFen(amount))}`, 13],
          ...(parts ? [['其中', parts] satisfies [string, string]] : []),
        ],
      },
      {
        kind: 'table',
        heading: `${verb}明细`,
        columns: [
          { label: '序号', weight: 1 },
          { label: '项目', weight: 6.6 },
          { label: '账单编号', weight: 3.2 },
          { label: '金额（元）', weight: 2.2, align: 'right' },
        ],
        rows: rows.map((row, at) => [String(at + 1), ...row]),
        total: ['合计', '', '', figure(amount)],
      },
      { kind: 'text', text: `本${title}仅作${verb}凭证，不是税务发票。`, size: 9 },
      {
        kind: 'signature',
        lines: [
          `${park?.named ? park.name : `${verb}单位`}（盖章）`,
          `经办人：${receipt.recordedBy}`,
          parkDate(receipt.createdAt),
        ],
        beside: [...signs],
      },
    ],
  };
}

export async function receiptPdf(
  { db, services, onlyCompany }: Context,
  { id }: { id: string },
): Promise<FileContent> {
  const receipt = await rowById(db.selectFrom('receipts').selectAll(), id, '收款记录');
  if (onlyCompany && receipt.reversedAt)
    throw new Refusal('conflict', '这笔记录已由园区冲销，不再提供单据');
  const lines = await db
    .selectFrom('payments')
    .innerJoin('bills', 'bills.id', 'payments.billId')
    .selectAll('bills')
    .select('payments.amount')
    .where('receiptId', '=', id)
    .orderBy('payments.id')
    .execute();
  const company = await rowById(
    db.selectFrom('companies').select('name'),
    receipt.companyId,
    '企业',
  );
  const shares = lines.map((line) => ({
    label: nameBill(line),
    billNo: line.billNo,
    isDeposit: line.billType === 'deposit',
    amount: Math.abs(line.amount),
  }));
  const park = await parkProfileOf(db);
  const document = receiptDocument({ receipt, presentName: company.name, shares, park });
  return pdfFile(services, document, receipt.companyName);
}
