import type { CalendarDate } from '../../../core/calendar/dates.ts';
import type { Money } from '../../../core/money/money.ts';
import type { Page } from '../../../core/wire/page.ts';
import type { BillFamily } from '../billing/families.ts';

export const METERED_FAMILIES = ['water', 'wattage'] as const satisfies BillFamily[];
export const PRICED_FAMILIES = ['water', 'wattage', 'propertyManage'] as const;

export type MeteredFamily = 'water' | 'wattage';
export type PricedFamily = MeteredFamily | 'propertyManage';

export const meterKinds: Record<MeteredFamily, string> = { water: '水表', wattage: '电表' };

export const priceUnits: Record<PricedFamily, string> = {
  water: '元/吨',
  wattage: '元/度',
  propertyManage: '元/㎡/月',
};

export const MAX_METER_NO_LENGTH = 20;

/** What one family costs from a day until the next price. */
export interface Price {
  id: string;
  version: number;
  family: PricedFamily;
  /** Null for the park's price. */
  companyId: string | null;
  companyName: string | null;
  startDate: CalendarDate;
  /** The day before the next price of the same family and company. */
  endDate: CalendarDate | null;
  /** In yuan. Null returns a company to the park's price. */
  unitPrice: string | null;
  state: 'coming' | 'current' | 'past';
  note: string | null;
}

/** Why a month's charge cannot be worked out. `message` says what to do. */
export interface ChargeGap {
  family: BillFamily;
  kind: 'reading' | 'price' | 'area' | 'holder';
  companyId: string | null;
  companyName: string | null;
  item: string;
  message: string;
}

export type ReadingState =
  'unread' | 'blocked' | 'ready' | 'billed' | 'withdrawn' | 'free' | 'carried' | 'retired';

export const readingStateLabels: Record<ReadingState, string> = {
  unread: '未抄表',
  blocked: '待处理',
  ready: '待出账',
  billed: '已出账',
  withdrawn: '账单已删除',
  free: '不计费',
  carried: '并入下期',
  retired: '已停用',
};

/** A meter, and what it shows for one month. Readings are decimal strings. */
export interface MeterMonth {
  /** The meter's. */
  id: string;
  /** Rises with each change of the meter or its readings. */
  version: number;
  family: MeteredFamily;
  room: string;
  meterNo: string | null;
  multiplier: string;
  /** `yyyy.MM`: the first month that it is read for. */
  firstMonth: string;
  /** What it showed when that month began. */
  initialReading: string;
  /** The last month of a retired meter. */
  lastMonth: string | null;
  /** `yyyy.MM` */
  month: string;
  previousReading: string;
  currentReading: string | null;
  /** If it was replaced in the month: the old meter's last reading, and the new one's first. */
  oldReading: string | null;
  newReading: string | null;
  /** `company` when a clerk has named who pays, and `park` for what nobody is charged. */
  paidBy: 'holder' | 'company' | 'park';
  /** Who pays, if that is certain. */
  companyId: string | null;
  companyName: string | null;
  usage: string | null;
  unitPrice: string | null;
  /** Of its bill, or of the one that it will get. */
  cost: Money | null;
  state: ReadingState;
  /** For `blocked`: what is wrong, and what to do. */
  problem: string | null;
  /** A bill was worked out from this reading, so that a change needs a reason. */
  hasBill: boolean;
}

/** Over all meters of the month, whatever the filters. */
export interface ReadingTotals {
  /** `yyyy.MM`: the month asked for, or else the one that is being read. */
  month: string;
  meters: number;
  unread: number;
  blocked: number;
}

export interface MeterPage extends Page<MeterMonth> {
  summary: ReadingTotals;
}
