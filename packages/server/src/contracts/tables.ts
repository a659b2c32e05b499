import type { CalendarDate, Instant, PayeeAccountInput, RentCycle } from '@biopark/domain';
import type { ReviewColumns } from '../reviews/tables.ts';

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
  /** How many months one bill covers. */
  cycleMonths: RentCycle;
  payeeId: string | null;
  /** Who entered it, and so hears of the decision. */
  authorId: string | null;
  importId: string | null;
  version: number;
  createdAt: Instant;
}

export interface ContractTables {
  contracts: ContractRow;
  payeeAccounts: PayeeAccountInput & { id: string; version: number };
  /** The payee that a bill's notice named when it was first issued. */
  issuedNotices: PayeeAccountInput & { billId: string; issuedAt: Instant };
}
