import type { CalendarDate } from '../../../core/calendar/dates.ts';
import type { Money } from '../../../core/money/money.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import {
  detailCall,
  downloadCall,
  listCall,
  stepCall,
  writeCall,
} from '../../../core/wire/call.ts';
import type { Page, Paging } from '../../../core/wire/page.ts';
import type { Bill } from '../billing/bill.ts';
import type { BillAdjustment, Receipt } from '../billing/receipt.ts';
import type { Balance, CreditMoveKind } from './balance.ts';
import type { companyAccountFiltersSchema, creditUseSchema } from './schemas.ts';

/** One company's balance. The id is the company's. */
export interface CompanyAccount extends Balance {
  id: string;
  companyName: string;
  /** Null unless the company has left the park. */
  movedOutOn: CalendarDate | null;
}

export interface CompanyAccountPage extends Page<CompanyAccount> {
  /** Over all companies that match the filters. */
  summary: Balance;
}

export interface CompanyAccountFilters extends InputOf<typeof companyAccountFiltersSchema> {}

export type CompanyAccountQuery = CompanyAccountFilters & Partial<Paging>;

export interface CreditMove {
  id: string;
  kind: CreditMoveKind;
  /** What it adds to the credit. */
  amount: Money;
  movedOn: CalendarDate;
  /** The receipt's number, or the bill. */
  subject: string;
  recordedBy: string;
  reversed: boolean;
  /** What `receipts.reverse` takes. Null where only a lease's settlement takes the move back. */
  reversalId: string | null;
}

export interface CompanyAccountDetail extends CompanyAccount {
  /** Those that are owed or overpaid, unpushed ones too, the earliest due first. */
  bills: Bill[];
  deposits: Bill[];
  /** Newest first, as are the adjustments and receipts. */
  moves: CreditMove[];
  adjustments: (BillAdjustment & { billId: string; billLabel: string })[];
  /** The latest 20. */
  receipts: Receipt[];
}

export interface CreditUse extends InputOf<typeof creditUseSchema> {}

export const companyAccountCalls = {
  list: listCall<CompanyAccountQuery, CompanyAccount, { summary: Balance }>(
    '/companyAccounts/list',
  ),
  export: downloadCall<CompanyAccountFilters>('/companyAccounts/export'),
  detail: detailCall<CompanyAccountDetail>('/companyAccounts/detail'),
  /** Pays pushed bills from the company's credit, the oldest first, and gives what it paid. */
  applyCredit: writeCall<CreditUse, { amount: Money }>('/companyAccounts/applyCredit'),
  /** Moves what a bill was paid above its cost to its company's credit. The id is the bill's. */
  surplusToCredit: stepCall<{ amount: Money }>('/companyAccounts/surplusToCredit'),
};
