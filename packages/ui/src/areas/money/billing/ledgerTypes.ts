import type { Bill, BillDetail, ReceiptDraft, ReceiptReversal } from '@biopark/domain/internal';

export type LoadBillDetail = (id: string, options: { signal: AbortSignal }) => Promise<BillDetail>;

export interface LedgerActions {
  /** Records a payment or refund. Without it none can be entered. */
  onRecord?(draft: ReceiptDraft): Promise<unknown>;
  /** Without it nothing can be reversed. */
  onReverse?(reversal: ReceiptReversal): Promise<unknown>;
}

export type LoadOwingBills = (
  companyId: string,
  options: { signal: AbortSignal },
) => Promise<Bill[]>;
