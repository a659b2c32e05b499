import type { CalendarDate, Instant, NoticeTextState } from '@biopark/domain/internal';

export interface NoticeRow {
  id: string;
  noticeNo: string;
  companyId: string;
  companyName: string;
  /** `yyyy.MM`. */
  month: string;
  /** In fen, as is `creditLeft`. */
  amount: number;
  creditLeft: number;
  dueDate: CalendarDate | null;
  /** The `PayeeShare`s that it was issued with, as JSON. */
  payees: string;
  issuedAt: Instant;
  sentAt: Instant;
  /** When the company opened it, since it was last sent. Its message may have been read instead. */
  readAt: Instant | null;
  /** How many users it was last sent to. */
  recipients: number;
  /** The number of the same month's notice that took its place. */
  supersededBy: string | null;
  /** The number of the company's next notice, of any month. */
  followedBy: string | null;
}

export interface NoticeLineRow {
  noticeId: string;
  place: number;
  billId: string;
  contractNo: string | null;
  kind: string;
  item: string;
  period: string;
  payDate: CalendarDate | null;
  /** In fen: what was owed before `credit` paid some of it. */
  amount: number;
  credit: number;
  earlier: 0 | 1;
}

declare module '../../../platform/db/store.ts' {
  interface Tables {
    paymentNotices: NoticeRow;
    paymentNoticeLines: NoticeLineRow;
    noticeTexts: {
      id: string;
      noticeId: string;
      phone: string;
      state: NoticeTextState;
      changedAt: Instant;
    };
  }
}
