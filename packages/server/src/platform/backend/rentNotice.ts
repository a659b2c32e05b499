import type { CalendarDate, Money, ParkProfile, PayeeAccountInput } from '@biopark/domain/internal';

/** All that a rent notice prints. */
export interface RentNotice {
  billNo: string;
  tenantName: string;
  contractNo: string;
  premises: string;
  /** Such as 租金. */
  feeName: string;
  period: string;
  payDate: CalendarDate | null;
  receivable: Money;
  received: Money;
  outstanding: Money;
  /** Only for a bill that is overpaid. */
  refundable?: Money;
  payee: PayeeAccountInput;
  /** Whether an earlier notice of the bill named another. */
  payeeChanged: boolean;
  printedOn: CalendarDate;
  /** For the letterhead. A park that has set nothing prints none. */
  park?: ParkProfile;
}
