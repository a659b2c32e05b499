import type {
  BillFamily,
  BillType,
  CalendarDate,
  CreditMoveKind,
  Instant,
  Meter,
  PaymentMethod,
  ReceiptKind,
} from '@biopark/domain/internal';

export interface BillRow extends Required<Meter> {
  id: string;
  family: BillFamily;
  companyId: string;
  companyName: string;
  /** What makes two bills of a family the same bill; see `identityOf`. */
  identityKey: string;
  /** What is billed: a room, carrier or device. Only rent may leave it empty. */
  item: string;
  region: string | null;
  /** For a meeting room, both are the day of use. */
  periodStart: CalendarDate;
  periodEnd: CalendarDate;
  usage: string | null;
  useTime: string | null;
  extraService: string | null;
  billNo: string | null;
  contractNo: string | null;
  billTypeName: string | null;
  /** Null outside the rent family. */
  billType: BillType | null;
  /** In fen: what the bill asks for, `adjusted` included. What was billed is `originalOf` it. */
  cost: number;
  /** In fen. `reckonBills` keeps it, from the bill's adjustments and a deposit's ledger. */
  adjusted: number;
  /** In fen: payments less refunds, of those that stand. Only the ledger changes it and `refunded`. */
  paid: number;
  refunded: number;
  payDate: CalendarDate | null;
  version: number;
  importId: string | null;
  /** The meter from whose reading it was worked out. */
  meterId: string | null;
  /** The first push. */
  pushedAt: Instant | null;
  /** The latest push, reminder or correction. */
  notifiedAt: Instant | null;
  createdAt: Instant;
  deletedAt: Instant | null;
}

export interface PaymentRow {
  id: string;
  billId: string;
  receiptId: string | null;
  /** In fen; negative for a refund. */
  amount: number;
  paidOn: CalendarDate;
  /**
   * An imported payment goes with its bill; any other must be reversed before the bill goes. A
   * transfer is no movement of money: its other half is a move of the company's credit.
   */
  source: 'import' | 'manual' | 'transfer';
  recordedBy: string;
  createdAt: Instant;
  reversedBy: string | null;
  reversedAt: Instant | null;
}

export interface ReceiptRow {
  id: string;
  receiptNo: string;
  kind: ReceiptKind;
  companyId: string;
  companyName: string;
  /** In fen; positive for both kinds. */
  amount: number;
  paidOn: CalendarDate;
  method: PaymentMethod;
  reference: string | null;
  note: string | null;
  recordedBy: string;
  createdAt: Instant;
  reversedBy: string | null;
  reversedAt: Instant | null;
  reversalReason: string | null;
}

interface Entry {
  id: string;
  /** In fen, signed. */
  amount: number;
  /** The larger step that made it, such as a lease's settlement. Only that step takes it back. */
  batchId: string | null;
  recordedBy: string;
  createdAt: Instant;
  reversedBy: string | null;
  reversedAt: Instant | null;
}

/** A waiver is negative, and a late fee positive. */
export interface AdjustmentRow extends Entry {
  billId: string;
  reason: string;
}

/** A company's credit is the sum of its moves that stand. Each has a receipt or a transfer. */
export interface CreditMoveRow extends Entry {
  companyId: string;
  kind: CreditMoveKind;
  movedOn: CalendarDate;
  receiptId: string | null;
  paymentId: string | null;
}

/** The last time that a bill was taken from a company that saw it, for the messages that still lead to it. */
export interface BillWithdrawalRow {
  billId: string;
  companyId: string;
  withdrawnAt: Instant;
  reason: string | null;
}

declare module '../../../platform/db/store.ts' {
  interface Tables {
    billAdjustments: AdjustmentRow;
    /** The number and cost of the bills that are not deleted. Only triggers on `bills` write it. */
    billSums: Pick<BillRow, 'family' | 'companyId' | 'cost'> & { size: number };
    billWithdrawals: BillWithdrawalRow;
    bills: BillRow;
    creditMoves: CreditMoveRow;
    payments: PaymentRow;
    receipts: ReceiptRow;
  }
}
