import type { CalendarDate } from '../../../core/calendar/dates.ts';
import type { StoredFile } from '../../../core/files/calls.ts';
import type { Money, MoneyUnit } from '../../../core/money/money.ts';
import { bareCall, detailCall, listCall, writeCall } from '../../../core/wire/call.ts';
import type { Audited, AuditFacts, OutcomeAudit, OutcomeQuery } from './outcome.ts';

export const CAPITAL_UNITS: readonly MoneyUnit[] = ['万元', '元'];

export const CAPITAL_CURRENCIES: readonly string[] = ['人民币', '美元', '港币', '欧元', '日元'];

/** A company's application to settle in the park. */
export interface Settlement extends Audited {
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
  /** Null where the city has no districts, or the district's name was typed. */
  districtCode: string | null;
  registerAddr: string;
  businessContacts: string;
  businessContactPosition: string;
  businessContactTel: string;
  whetherSettled: boolean;
  roomIds: string[];
  corporateServicePersonnel: string | null;
  /** A stored file's id. */
  logo: string | null;
}

/** What the detail dialog shows beyond the application itself. */
export interface SettlementFacts extends AuditFacts {
  /** Province, city and district, as they were named at submission. */
  areaName: string;
  rooms: { id: string; name: string }[];
  logoFile: StoredFile | null;
}

export type SettlementDetail = Settlement & SettlementFacts;

type SnakeCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `_${Lowercase<First>}`}${SnakeCase<Rest>}`
  : Name;

type Renamed = Omit<Settlement, 'whetherSettled' | 'roomIds'>;

/** On the wire the fields are in snake case and yes/no is 1/0. */
export type WireSettlement = { [Name in keyof Renamed as SnakeCase<Name>]: Renamed[Name] } & {
  whether_settled: 0 | 1;
  /** For each room the ids of its building, its floor and itself: `b,f,r/b,f,r`. */
  settled_number: string;
};

export interface SettlementSubmission extends Omit<
  Settlement,
  keyof Audited | `${'area' | 'city' | 'district'}Code` | 'corporateServicePersonnel' | 'logo'
> {
  /** The rejected application that this one corrects. */
  previousId?: string;
  /** The ids along a path through the area tree, down to a node without children or to `OTHER_DISTRICT`. */
  area: string[];
  /** Needed where `area` ends in `OTHER_DISTRICT`, and otherwise ignored. */
  districtName?: string;
  corporateServicePersonnel?: string;
  /** A stored picture's id. */
  logo?: string;
}

export const settlementCalls = {
  list: listCall<OutcomeQuery, WireSettlement>('/company/settle/getPageList'),
  detail: detailCall<WireSettlement & SettlementFacts>('/company/settle/getById'),
  audit: writeCall<OutcomeAudit>('/company/settle/audit'),
  apply: writeCall<SettlementSubmission, { id: string }>('/company/settle/apply'),
  mine: bareCall<(WireSettlement & SettlementFacts)[]>('/company/settle/mine'),
};
