import { fromFen, groupDigits } from '@biopark/domain/internal';
import { nameBill } from './billRows.ts';
import type { BillRow } from './tables.ts';

export const waitingBill = (bill: BillRow) => ({
  id: bill.id,
  what: `${nameBill(bill)}，未缴 ${groupDigits(fromFen(bill.cost - bill.paid))} 元`,
  who: bill.companyName,
});
