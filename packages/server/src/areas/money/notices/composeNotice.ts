import {
  billFamilies,
  billKindOf,
  fromFen,
  groupDigits,
  parkDate,
  type PayeeShare,
} from '@biopark/domain/internal';
import { newId } from '../../../platform/db/ids.ts';
import { insertAll } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { toBill } from '../billing/billRows.ts';
import type { PayeeOf } from '../billing/payees.ts';
import type { BillRow } from '../billing/tables.ts';
import type { NoticeLineRow, NoticeRow } from './tables.ts';

export type Line = Omit<NoticeLineRow, 'noticeId' | 'place'>;

export interface ComposedNotice {
  notice: NoticeRow;
  lines: Line[];
}

const SERIAL_DIGITS = 5;

/** `bill` is as it was before `credit` paid some of it. */
export function lineOf(bill: BillRow, { credit = 0, earlier = false } = {}): Line {
  const shown = toBill(bill, bill.periodStart);
  const { usageUnit } = billFamilies[bill.family];
  const usage = usageUnit && bill.usage && `${groupDigits(bill.usage)} ${usageUnit}`;
  return {
    billId: bill.id,
    contractNo: bill.contractNo,
    kind: billKindOf(shown),
    item: [bill.item || bill.billNo, usage].filter(Boolean).join('，'),
    period: shown.useTime ?? shown.period ?? '',
    payDate: bill.payDate,
    amount: bill.cost - bill.paid,
    credit,
    earlier: earlier ? 1 : 0,
  };
}

/** What these lines leave to pay, by account. */
export function payeeSharesOf(lines: readonly Line[], payeeOf: PayeeOf): PayeeShare[] {
  const shares = new Map<string, { share: PayeeShare; fen: number; kinds: Set<string> }>();
  for (const { contractNo, amount, credit, kind } of lines) {
    const payee = payeeOf(contractNo);
    if (!payee || amount === credit) continue;
    const known = shares.get(payee.accountNo);
    const fen = (known?.fen ?? 0) + amount - credit;
    const kinds = (known?.kinds ?? new Set<string>()).add(kind);
    const share = { ...payee, amount: fromFen(fen), purpose: [...kinds].join('、') };
    shares.set(payee.accountNo, { share, fen, kinds });
  }
  return [...shares.values()].map(({ share }) => share);
}

/** Gives the month's next number each time that it is called. */
export async function noticeNumbers(db: Db, month: string): Promise<() => string> {
  const last = await db
    .selectFrom('paymentNotices')
    .select('noticeNo')
    .where('month', '=', month)
    .orderBy('noticeNo', 'desc')
    .limit(1)
    .executeTakeFirst();
  let serial = Number(last?.noticeNo.slice(-SERIAL_DIGITS) ?? 0);
  return () => `JF${month.replace('.', '')}${String(++serial).padStart(SERIAL_DIGITS, '0')}`;
}

type Facts = Pick<
  NoticeRow,
  'noticeNo' | 'companyId' | 'companyName' | 'month' | 'amount' | 'creditLeft' | 'recipients'
>;

const byPlace = (a: Line, b: Line) =>
  a.earlier - b.earlier ||
  (a.payDate ?? '9').localeCompare(b.payDate ?? '9') ||
  a.billId.localeCompare(b.billId);

export function composeNotice(
  now: Date,
  facts: Facts,
  unsorted: readonly Line[],
  payeeOf: PayeeOf,
): ComposedNotice {
  const lines = [...unsorted].sort(byPlace);
  const today = parkDate(now);
  const [dueDate = null] = lines
    .flatMap(({ payDate, amount, credit }) =>
      payDate && payDate >= today && amount > credit ? payDate : [],
    )
    .sort();
  return {
    lines,
    notice: {
      ...facts,
      id: newId(now),
      dueDate,
      payees: JSON.stringify(payeeSharesOf(lines, payeeOf)),
      issuedAt: now.toISOString(),
      sentAt: now.toISOString(),
      readAt: null,
      supersededBy: null,
      followedBy: null,
    },
  };
}

export async function storeNotices(db: Db, composed: readonly ComposedNotice[]): Promise<void> {
  await insertAll(
    db,
    'paymentNotices',
    composed.map(({ notice }) => notice),
  );
  await insertAll(
    db,
    'paymentNoticeLines',
    composed.flatMap(({ notice, lines }) =>
      lines.map((line, place) => ({ ...line, noticeId: notice.id, place })),
    ),
  );
}
