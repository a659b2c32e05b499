import {
  bareCall,
  detailCall,
  downloadCall,
  listCall,
  recordFileCall,
  stepCall,
  writeCall,
} from '../../../core/wire/call.ts';
import type { Paging } from '../../../core/wire/page.ts';
import type { Receipt } from '../billing/receipt.ts';
import type {
  MoneyOverview,
  PaymentNotice,
  PaymentNoticeDetail,
  PaymentNoticeState,
  PaymentNoticeTotals,
} from './notice.ts';

export interface PaymentNoticeQuery extends Partial<Paging> {
  /** `yyyy.MM`. @default every month */
  month?: string;
  /** Any part of the name, or of a former one. */
  companyName?: string;
  companyId?: string;
  /** Any part of the number. */
  noticeNo?: string;
  /** @default all but the superseded, unless a number is asked for */
  state?: PaymentNoticeState;
  delivery?: PaymentNotice['delivery'];
}

export interface PaymentNoticeRequest {
  /** `yyyy.MM`. */
  month: string;
  companyId: string;
}

export interface NoticesIssued {
  issued: number;
  /** Companies that have the month's notice, and no new bills. */
  unchanged: number;
  /** The names of the companies that got a notice and have nobody to tell. */
  unreached: string[];
}

export const noticeCalls = {
  list: listCall<PaymentNoticeQuery, PaymentNotice, { summary: PaymentNoticeTotals }>(
    '/paymentNotices/list',
  ),
  detail: detailCall<PaymentNoticeDetail>('/paymentNotices/detail'),
  issue: writeCall<PaymentNoticeRequest, NoticesIssued>('/paymentNotices/issue'),
  /** Supersedes a notice with one of today's figures, even without new bills. */
  reissue: stepCall<NoticesIssued>('/paymentNotices/reissue'),
  resend: stepCall('/paymentNotices/resend'),
  markRead: stepCall('/paymentNotices/markRead'),
  pdf: recordFileCall('/paymentNotices/exportPdf'),
  /** The month's notices, without the superseded. */
  zip: downloadCall<{ month: string }>('/paymentNotices/exportZip'),
};

/** Of the caller's own company. Park staff have none. */
export const myMoneyCalls = {
  overview: bareCall<MoneyOverview>('/myMoney/overview'),
  notices: listCall<Partial<Paging>, PaymentNotice>('/myMoney/notices'),
  /** Without the reversed. */
  receipts: listCall<Partial<Paging>, Receipt>('/myMoney/receipts'),
};
