import type { Bill, BillPushState } from './bill.ts';
import { billFamilies } from './families.ts';

export const billPushStateLabels: Record<BillPushState, string> = {
  unpushed: '未推送',
  sent: '已推送',
  read: '已读',
};

/** The room, carrier or device that a bill is for. */
export const billItemOf = (bill: Bill): string => bill[billFamilies[bill.family].itemKey] ?? '';

/** Such as 水费, or for rent its own type, such as 押金. */
export const billKindOf = (bill: Bill): string =>
  bill.billTypeName ?? billFamilies[bill.family].label;

/** Tells one of a company's bills of a family from the others: `A1-0101（2026.03.01-2026.03.31）`. */
export const billSubjectOf = (bill: Bill): string =>
  `${billItemOf(bill) || (bill.billNo ?? '')}（${bill.useTime ?? bill.period ?? '--'}）`;
