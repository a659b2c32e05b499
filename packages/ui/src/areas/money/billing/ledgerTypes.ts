import type {
  AdjustmentDraft,
  AdjustmentReversal,
  Bill,
  BillDetail,
  ReceiptDraft,
  ReceiptReversal,
} from '@biopark/domain/internal';

export type LoadBillDetail = (id: string, options: { signal: AbortSignal }) => Promise<BillDetail>;

export interface LedgerActions {
  /** Records a payment or refund. Without it none can be entered. */
  onRecord?(draft: ReceiptDraft): Promise<unknown>;
  /** Without it nothing can be reversed. */
  onReverse?(reversal: ReceiptReversal): Promise<unknown>;
}

export interface AdjustmentActions {
  /** Puts a waiver or a late fee on a bill, from its 明细. Without it none can be entered. */
  onAdjust?(draft: AdjustmentDraft): Promise<unknown>;
  /** Without it no adjustment can be taken back. */
  onReverseAdjustment?(reversal: AdjustmentReversal): Promise<unknown>;
}

export type LoadOwingBills = (
  companyId: string,
  options: { signal: AbortSignal },
) => Promise<Bill[]>;
