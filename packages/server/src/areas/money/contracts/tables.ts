import type {
  CalendarDate,
  Instant,
  LeaseChangeState,
  PayeeAccountInput,
  RentCycle,
} from '@biopark/domain/internal';
import type { Generated } from 'kysely';
import type { ReviewColumns } from '../../../platform/workflow/decide.ts';

export interface ContractRow extends ReviewColumns {
  id: string;
  contractNo: string;
  companyId: string;
  startDate: CalendarDate;
  endDate: CalendarDate;
  signDate: CalendarDate | null;
  /** Periods that end before this day raise no bill. */
  billFrom: CalendarDate | null;
  /** The last day of a lease that was ended early. */
  terminatedOn: CalendarDate | null;
  portfolioName: string | null;
  buildingName: string | null;
  roomNumber: string;
  /** Square metres, as a decimal. */
  areaSize: string | null;
  /** In fen: the rent of the whole term. */
  amount: number;
  /** Yuan for a square metre and a month, as a decimal. Null for a lease priced by its total. */
  unitPrice: string | null;
  freeMonths: number | null;
  /** Per cent, as a decimal. */
  yearlyRise: string | null;
  /** In fen. */
  deposit: number | null;
  /**
   * JSON, once the lease was changed: its terms as signed and after each change; see `stagesOf`.
   * The premises, the price and the amount above are then the last of them.
   */
  stages: string | null;
  /** The lease that it renews. */
  renewsId: string | null;
  /** How many months one bill covers. */
  cycleMonths: RentCycle;
  payeeId: string | null;
  /** Who entered it, and so hears of the decision. */
  authorId: string | null;
  importId: string | null;
  version: number;
  createdAt: Instant;
}

export interface LeaseChangeRow extends Pick<
  ContractRow,
  'buildingName' | 'roomNumber' | 'areaSize' | 'authorId' | 'createdAt'
> {
  id: string;
  contractId: string;
  state: LeaseChangeState;
  effectiveOn: CalendarDate;
  /** JSON: all the registered rooms that the lease holds from then on. */
  roomIds: string;
  /** Null keeps the price. */
  unitPrice: string | null;
  reason: string;
  /** Why it was rejected, withdrawn or undone. */
  note: string | null;
}

/** A bill as it was before its contract's termination changed it. */
export interface TerminatedBillRow {
  billId: string;
  contractId: string;
  periodEnd: CalendarDate;
  /** In fen. */
  cost: number;
  /** The bill's `deletedAt`, if it was the termination that deleted it. */
  withdrawnAt: Instant | null;
}

/** A contract that its company's move-out ended or rejected, until a clerk changes that. */
interface MovedOutContractRow {
  contractId: string;
  /** The termination that it had before. */
  terminatedOn: CalendarDate | null;
  recordedOn: CalendarDate;
}

declare module '../../../platform/db/store.ts' {
  interface Tables {
    contracts: ContractRow;
    leaseChanges: LeaseChangeRow;
    payeeAccounts: PayeeAccountInput & { id: string; version: number; isDefault: Generated<0 | 1> };
    /** Each payee that a bill's notices have named, and when they last did. */
    issuedNotices: PayeeAccountInput & { billId: string; issuedAt: Instant };
    /** Stored contracts whose company holds a notice with another account, and is yet to be told. */
    untoldPayees: { contractId: string; accountNo: string };
    terminatedBills: TerminatedBillRow;
    movedOutContracts: MovedOutContractRow;
  }
}
