import type { CalendarDate, Instant } from '../../../core/calendar/dates.ts';
import { groupDigits } from '../../../core/money/decimal.ts';
import type { Money } from '../../../core/money/money.ts';
import type { Page } from '../../../core/wire/page.ts';
import type { TimelineEntry } from '../../../core/workflow/review.ts';
import type { Balance } from '../account/balance.ts';
import type { PayeeAccountInput } from '../contracts/calls.ts';

/** Finds a notice's number in a transfer's words: JF, the month and five digits. */
export const NOTICE_NO_PATTERN = /JF20\d{2}(?:0[1-9]|1[0-2])\d{5}/i;

export const paymentNoticeStateLabels = {
  unpaid: '待缴',
  partial: '部分结清',
  paid: '已结清',
  carried: '已转入后续通知单',
  superseded: '已作废',
} as const;

export type PaymentNoticeState = keyof typeof paymentNoticeStateLabels;

export const noticeTextLabels = {
  queued: '短信待发送',
  sending: '短信发送中',
  sent: '短信已发送',
  failed: '短信发送失败',
  limited: '短信已达当日上限',
  dropped: '短信已取消',
} as const;

export type NoticeTextState = keyof typeof noticeTextLabels;

/** What one company was asked to pay in one month. */
export interface PaymentNotice {
  id: string;
  noticeNo: string;
  companyId: string;
  /** As it was when the notice was issued. */
  companyName: string;
  /** `yyyy.MM`. */
  month: string;
  /** The company's 待缴 when the notice was issued. */
  amount: Money;
  /** What is owed on its bills now. */
  remaining: Money;
  /** The earliest due date that had not passed. Null when all was overdue or paid. */
  dueDate: CalendarDate | null;
  issuedAt: Instant;
  /** When it was last sent. */
  sentAt: Instant;
  state: PaymentNoticeState;
  /** The later notice that took its place, or took over what was unpaid. */
  laterNo: string | null;
  /** Since it was last sent. `unreached` where the company had nobody to tell. */
  delivery: 'unreached' | 'unread' | 'read';
  /** Its latest SMS, if it had one. */
  text: NoticeTextState | null;
}

export interface PaymentNoticeLine {
  billId: string;
  /** Such as 水费. */
  kind: string;
  /** The room, carrier or device, with any usage, and 已撤回 once the bill is withdrawn. */
  item: string;
  period: string;
  payDate: CalendarDate | null;
  /** What was owed on the bill before credit paid any of it. */
  amount: Money;
  /** Whether the company had the bill before this month's notice. */
  earlier: boolean;
}

/** An account, and what is to be paid into it. */
export interface PayeeShare extends PayeeAccountInput {
  amount: Money;
  /** Such as 水费、电费. */
  purpose: string;
}

/** `currentSum + earlierSum − creditUsed = amount`. */
export interface PaymentNoticeDetail extends PaymentNotice {
  lines: PaymentNoticeLine[];
  currentSum: Money;
  earlierSum: Money;
  creditUsed: Money;
  /** The company's credit after the notice. */
  creditLeft: Money;
  /** Of what remains to be paid. */
  amountInCapitals: string;
  payees: PayeeShare[];
  /** Whether `payees` differ from those that it was issued with. */
  payeeChanged: boolean;
  /** Empty for the company. */
  timeline: TimelineEntry[];
}

/** Of one month's notices, without the superseded. */
export interface PaymentNoticeTotals {
  /** The month asked for, or else the latest that has notices. */
  month: string;
  /** Every month that has notices, the latest first. */
  months: string[];
  count: number;
  paidCount: number;
  readCount: number;
  amountSum: Money;
  remainingSum: Money;
}

export interface PaymentNoticePage extends Page<PaymentNotice> {
  summary: PaymentNoticeTotals;
}

/** A company's own view of its money. */
export interface MoneyOverview {
  balance: Balance;
  /** Where its 待缴 goes. With nothing due, the park's default account. */
  payees: PayeeShare[];
}

/** What has become of a notice, for whoever is about to pay by it. Null while it stands as issued. */
export function noticeRemarkOf({
  state,
  laterNo,
  amount,
  remaining,
}: PaymentNotice): string | null {
  if (state === 'superseded') return `本通知单已作废，请以通知单 ${laterNo} 为准。`;
  if (state === 'paid') return '本通知单所列账单已结清或已撤回，无需缴款。';
  if (state === 'carried') return `未缴部分已列入通知单 ${laterNo}，请勿重复缴纳。`;
  return remaining === amount
    ? null
    : `出具后有收款、账单更正或撤回，所列账单现尚需缴纳 ${groupDigits(remaining)} 元。`;
}
