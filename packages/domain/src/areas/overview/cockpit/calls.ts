import type { CalendarDate, Instant } from '../../../core/calendar/dates.ts';
import type { Money } from '../../../core/money/money.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import { bareCall, listCall, readCall, writeCall } from '../../../core/wire/call.ts';
import type { Paging } from '../../../core/wire/page.ts';
import type { ArrearsTotals, CollectionReport } from '../../money/index.ts';
import type { AreaTotals } from '../../people/index.ts';
import type { riskAcknowledgementSchema, riskAlertQuerySchema } from './schemas.ts';

export interface ParkOccupancy {
  /** Those that have not moved out. */
  companies: number;
  /** The id is the region. */
  regions: ({ id: string; rooms: number; taken: number } & Partial<AreaTotals>)[];
}

export interface ParkCollection extends Omit<CollectionReport, 'families'> {
  arrears: ArrearsTotals;
  /** The largest debts. The id is the company's. */
  debtors: { id: string; companyName: string; overdue: Money }[];
}

export interface ParkHazards {
  /** The hazards that companies still have to put right. The id is the type, or empty for none. */
  types: { id: string; owed: number; overdue: number }[];
}

export interface ParkCredit {
  /** The last twelve months of submission. The id is `yyyy.MM`, and `credit` is in 万元. */
  months: { id: string; passed: number; credit: Money }[];
}

export const cockpitCalls = {
  occupancy: bareCall<ParkOccupancy>('/companyCockpit/occupancy'),
  collection: bareCall<ParkCollection>('/companyCockpit/collection'),
  hazards: bareCall<ParkHazards>('/companyCockpit/hazards'),
  credit: bareCall<ParkCredit>('/companyCockpit/credit'),
};

export type RiskKind = 'arrears' | 'hazards' | 'contracts';
export type RiskLevel = 'ordinary' | 'severe';

export interface RiskRuleFields {
  kind: RiskKind;
  level: RiskLevel;
  /** Overdue by at least so many days; for contracts, ending within them. */
  days: number;
  /** For arrears: the least sum of such bills, in yuan. */
  minAmount?: Money | null;
  /** For hazards: the least number of them. */
  minCount?: number | null;
}

export interface RiskRule extends RiskRuleFields {
  id: string;
  enabled: boolean;
  version: number;
}

/** A company, or a contract, that meets a rule now. */
export interface RiskAlert {
  /** Stays the same while the same rule holds for the same subject. */
  id: string;
  kind: RiskKind;
  level: RiskLevel;
  companyId: string;
  companyName: string;
  /** The facts, in a sentence. */
  summary: string;
  /** The latest due date among the facts. When it moves on, an acknowledged alert opens again. */
  dueDate: CalendarDate;
  /** The app's path of the rows behind it. */
  link: string;
  acknowledgement: { by: string; at: Instant; note: string } | null;
}

export interface RiskAlertQuery extends InputOf<typeof riskAlertQuerySchema> {}

export interface RiskAcknowledgement extends InputOf<typeof riskAcknowledgementSchema> {}

export const riskCalls = {
  alerts: listCall<RiskAlertQuery, RiskAlert>('/monitor/alert/getPageList'),
  acknowledge: writeCall<RiskAcknowledgement>('/monitor/alert/acknowledge'),
  rules: listCall<Partial<Paging>, RiskRule>('/monitor/rule/getPageList'),
  addRule: writeCall<RiskRuleFields, { id: string }>('/monitor/rule/add'),
  editRule: writeCall<RiskRuleFields & { id: string; version: number }>('/monitor/rule/edit'),
  enableRule: writeCall<{ id: string; enabled: boolean }>('/monitor/rule/changeStatus'),
  deleteRule: writeCall<{ id: string }>('/monitor/rule/delete'),
};

export type BoardTone = 'neutral' | 'info' | 'success' | 'warning' | 'danger';

/** A headline number. `link`, here and below, is the app's path of the rows behind it. */
export interface BoardFigure {
  label: string;
  /** A decimal. Null where there is nothing to compute it from. */
  value: string | null;
  unit: string;
  note?: string;
  tone?: BoardTone;
  link?: string;
}

export interface BoardItem {
  id: string;
  title: string;
  note: string;
  /** A state, an amount or a date, at the right. */
  tag?: string;
  tone?: BoardTone;
  link?: string;
}

/** The first few rows of a list. */
export interface BoardPanel {
  title: string;
  link?: string;
  items: BoardItem[];
}

/** One page of a company's workbench. It holds only what the caller's roles may see. */
export interface CompanyBoard {
  company: { id: string; name: string };
  figures: BoardFigure[];
  /** The company's bills, on the overview. */
  months?: CollectionReport['months'];
  panels: BoardPanel[];
}

const boardCall = (path: string) => readCall<{ companyId?: string }, CompanyBoard>(path);

/** `companyId` is for staff; without it they get the first settled company. */
export const companyBoardCalls = {
  overview: boardCall('/companyDashboard/overview'),
  service: boardCall('/companyWorkbench/service'),
  market: boardCall('/companyWorkbench/market'),
  foundation: boardCall('/companyWorkbench/foundation'),
  policy: boardCall('/companyWorkbench/policy'),
};

export type CompanyBoardPage = keyof typeof companyBoardCalls;
