import type { CalendarDate, Instant } from '@biopark/domain';
import type { ReviewColumns } from '../reviews/tables.ts';

export interface ContractRow extends ReviewColumns {
  id: string;
  contractNo: string;
  companyId: string;
  startDate: CalendarDate;
  endDate: CalendarDate;
  signDate: CalendarDate | null;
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
  cycleMonths: 1 | 3 | 6 | 12;
  payeeId: string | null;
  /** Who entered it, and so hears of the decision. */
  authorId: string | null;
  importId: string | null;
  version: number;
  createdAt: Instant;
}

interface PayeeColumns {
  accountNo: string;
  accountName: string;
  accountBank: string;
}

export interface ContractTables {
  contracts: ContractRow;
  payeeAccounts: PayeeColumns & { id: string; version: number };
  /** The payee that a bill's notice named when it was first issued. */
  issuedNotices: PayeeColumns & { billId: string; issuedAt: Instant };
}
