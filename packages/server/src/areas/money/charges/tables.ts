import type { MeteredFamily, MeterMonth } from '@biopark/domain/internal';

// Months are `yyyy.MM`, and readings decimal strings.

export interface MeterRow {
  id: string;
  family: MeteredFamily;
  roomId: string;
  meterNo: string | null;
  /** The number's `matchKey`; empty without one. */
  meterKey: string;
  multiplier: string;
  firstMonth: string;
  initialReading: string;
  lastMonth: string | null;
  importId: string | null;
  version: number;
}

/** Its 上期读数 is not stored: it is the reading before it, or else the meter's initial one. */
export interface ReadingRow {
  id: string;
  meterId: string;
  month: string;
  currentReading: string;
  oldReading: string | null;
  newReading: string | null;
  paidBy: MeterMonth['paidBy'];
  /** Who a clerk said pays. */
  companyId: string | null;
}

declare module '../../../platform/db/store.ts' {
  interface Tables {
    meters: MeterRow;
    meterReadings: ReadingRow;
    /** Deleted bills that no longer keep their charge from being worked out again. */
    releasedBills: { billId: string };
  }
}
