import type { CalendarDate, Instant } from '../../../core/calendar/dates.ts';
import type { Money } from '../../../core/money/money.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import {
  bareCall,
  listCall,
  readCall,
  recordFileCall,
  writeCall,
} from '../../../core/wire/call.ts';
import type { Paging } from '../../../core/wire/page.ts';
import type { PaymentMethod } from '../billing/receipt.ts';
import type { leaseSettlementSchema, leaseSettlementUndoSchema } from './schemas.ts';
import type { LeaseSettlementChoices, LeaseSettlementSheet } from './sheet.ts';

export interface EndedLease {
  contractId: string;
  contractNo: string;
  companyId: string;
  companyName: string;
  premises: string;
  startDate: CalendarDate;
  /** Its termination date, or else its end date. */
  lastDay: CalendarDate;
}

/** A lease that waits for its settlement. The sums are of the bills under its number. */
export interface UnsettledLease extends EndedLease {
  /** The contract's. */
  id: string;
  deposit: Money;
  surplus: Money;
  owed: Money;
}

export interface LeaseSettlementPreview extends EndedLease {
  sheet: LeaseSettlementSheet;
  warnings: string[];
  /** Stands for the funds and debts, whatever the choices. `settle` takes it, and refuses a stale one. */
  basis: string;
}

/** A settlement as it was made. */
export interface LeaseSettlement extends EndedLease {
  id: string;
  settlementNo: string;
  sheet: LeaseSettlementSheet;
  keptReason: string | null;
  refund: {
    receiptId: string;
    receiptNo: string;
    paidOn: CalendarDate;
    method: PaymentMethod;
    reference: string | null;
  } | null;
  settledOn: CalendarDate;
  settledBy: string;
  undoing: { at: Instant; by: string; reason: string } | null;
}

export interface LeaseSettlementQuery extends Partial<Paging> {
  /** Any part of the name, or of a former one. */
  companyName?: string;
  companyId?: string;
  /** Any part of the number. */
  contractNo?: string;
}

export interface LeaseSettlementQuestion extends LeaseSettlementChoices {
  contractId: string;
}

export interface LeaseSettlementDraft extends InputOf<typeof leaseSettlementSchema> {}

export interface LeaseSettlementUndo extends InputOf<typeof leaseSettlementUndoSchema> {}

export const leaseSettlementCalls = {
  waiting: listCall<LeaseSettlementQuery, UnsettledLease>('/leaseSettlements/waiting'),
  /** With those that were undone. */
  list: listCall<LeaseSettlementQuery, LeaseSettlement>('/leaseSettlements/list'),
  preview: readCall<LeaseSettlementQuestion, LeaseSettlementPreview>('/leaseSettlements/preview'),
  settle: writeCall<LeaseSettlementDraft, LeaseSettlement>('/leaseSettlements/settle'),
  undo: writeCall<LeaseSettlementUndo>('/leaseSettlements/undo'),
  /** Those of the caller's company that stand. */
  mine: bareCall<LeaseSettlement[]>('/leaseSettlements/mine'),
  pdf: recordFileCall('/leaseSettlements/pdf'),
};
