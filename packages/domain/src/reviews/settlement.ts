import type { CalendarDate, Instant } from '../calendar/dates.ts';
import type { StoredFile } from '../files/calls.ts';
import type { Money, MoneyUnit } from '../money/money.ts';
import { readCall, writeCall } from '../wire/call.ts';
import type { Paging, WireList } from '../wire/page.ts';
import type { ReviewState, TimelineEntry } from './review.ts';

/** A company's application to settle in the park. */
export interface Settlement {
  id: string;
  name: string;
  legalRepresentative: string;
  creditCode: string;
  capital: Money;
  capitalUnit: MoneyUnit;
  /** The currency, such as 人民币. */
  capitalType: string;
  establishmentDate: CalendarDate;
  areaCode: string;
  cityCode: string;
  /** Null where the city has no districts. */
  districtCode: string | null;
  registerAddr: string;
  businessContacts: string;
  businessContactPosition: string;
  businessContactTel: string;
  whetherSettled: boolean;
  corporateServicePersonnel: string | null;
  /** A stored file's id. */
  logo: string | null;
  createTime: Instant;
  auditState: ReviewState;
  auditOpinion: string | null;
}

/** What the detail dialog shows beyond the application itself. */
export interface SettlementFacts {
  /** Province, city and district by name. */
  areaName: string;
  rooms: { id: string; name: string }[];
  logoFile: StoredFile | null;
  /** What a reviewer should know first, such as a room that is taken. */
  warnings: string[];
  timeline: TimelineEntry[];
}

export type SettlementDetail = Settlement & SettlementFacts;

type SnakeCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `_${Lowercase<First>}`}${SnakeCase<Rest>}`
  : Name;

/** On the wire the fields are in snake case and yes/no is 1/0. */
export type WireSettlement = {
  [Name in keyof Settlement as SnakeCase<Name>]: Name extends 'whetherSettled'
    ? 0 | 1
    : Settlement[Name];
};

export interface SettlementQuery extends Partial<Paging> {
  auditState?: ReviewState;
  /** The day of submission. */
  date?: CalendarDate;
  /** Any part of the company's name. */
  name?: string;
}

export interface SettlementAudit {
  id: string;
  auditState: 1 | -1;
  auditOpinion?: string;
}

export const settlementCalls = {
  list: readCall<SettlementQuery, WireList<WireSettlement>>('/company/settle/getPageList'),
  detail: readCall<{ id: string }, WireSettlement & SettlementFacts>('/company/settle/getById'),
  audit: writeCall<SettlementAudit>('/company/settle/audit'),
};
