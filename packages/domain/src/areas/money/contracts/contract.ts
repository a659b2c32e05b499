import type { CalendarDate } from '../../../core/calendar/dates.ts';
import type { Period } from '../../../core/calendar/period.ts';
import type { StoredFile } from '../../../core/files/calls.ts';
import type { Money } from '../../../core/money/money.ts';
import type { Option } from '../../../core/wire/page.ts';
import type { ReviewState, TimelineEntry } from '../../../core/workflow/review.ts';
import type { LeaseChange, LeaseStage } from './leaseChange.ts';

export const CONTRACT_STATUS_KEYS = ['upcoming', 'active', 'expired', 'terminated'] as const;

export type ContractStatusKey = (typeof CONTRACT_STATUS_KEYS)[number];

export const contractStatusLabels: Record<ContractStatusKey, string> = {
  upcoming: '待生效',
  active: '执行中',
  expired: '已到期',
  terminated: '已终止',
};

/** A lease ends soon when its last day is at most this far off, and it is not renewed. */
export const RENEWAL_LEAD_DAYS = 90;

export const CONTRACT_ATTENTIONS = ['ending', 'changing'] as const;

/** What about a lease waits for finance: its end, or a change to review. */
export type ContractAttention = (typeof CONTRACT_ATTENTIONS)[number];

export const CONTRACT_AUDIT_KEYS = ['0', '1', '-1'] as const;

export type ContractAuditKey = (typeof CONTRACT_AUDIT_KEYS)[number];

export const contractAuditLabels: Record<ReviewState, string> = {
  0: '待审核',
  1: '已通过',
  [-1]: '已驳回',
};

export type ContractDictionaryCode = 'contractStatus' | 'contractAuditStatus';

export const contractDictionaries: Record<ContractDictionaryCode, Option[]> = {
  contractStatus: CONTRACT_STATUS_KEYS.map((value) => ({
    value,
    label: contractStatusLabels[value],
  })),
  contractAuditStatus: CONTRACT_AUDIT_KEYS.map((value) => ({
    value,
    label: contractAuditLabels[value],
  })),
};

export const RENT_CYCLES = [1, 3, 6, 12] as const;

/** How many months one rent bill covers. */
export type RentCycle = (typeof RENT_CYCLES)[number];

export const rentCycleLabels: Record<RentCycle, string> = {
  1: '月付',
  3: '季付',
  6: '半年付',
  12: '年付',
};

export const MAX_CONTRACT_NO_LENGTH = 32;
export const MAX_PREMISES_LENGTH = 30;

/** Several numbers travel in one query value, parted by commas, so a number holds none. */
export const contractNoProblem = (text: string): string | undefined =>
  /[\s,]/.test(text) ? '不能包含空格或逗号' : undefined;

/** A registered room, under its present name. */
export interface LeaseRoom {
  id: string;
  region: string;
  building: string;
  floor: number;
  number: string;
  /** Square metres. */
  areaSize: string | null;
}

export interface Contract {
  id: string;
  version: number;
  contractNo: string;
  companyId: string;
  tenantName: string;
  startDate: CalendarDate;
  endDate: CalendarDate;
  signDate: CalendarDate | null;
  /** Periods that end before this day raise no bill. */
  billFrom: CalendarDate | null;
  /** The last day of a lease that was ended early. */
  terminatedOn: CalendarDate | null;
  portfolioName: string | null;
  buildingName: string | null;
  /** The premises in the contract's words, which its bills repeat. */
  roomNumber: string;
  /** The registered rooms that it holds for its term. None where the premises are only text. */
  rooms?: LeaseRoom[];
  /** The signed contract. */
  files?: StoredFile[];
  /** Square metres. */
  areaSize: string | null;
  /** The rent of the whole term. */
  contractAmount: Money;
  /** Yuan for a square metre and a month, as last agreed. Null for a lease priced by its total. */
  unitPrice?: string | null;
  /** How many months at its start cost nothing. */
  freeMonths?: number | null;
  /** Per cent, on each anniversary. */
  yearlyRise?: string | null;
  deposit?: Money | null;
  /** Of a lease that was changed: its terms as signed, and after each change. The other fields are the last. */
  stages?: LeaseStage[] | null;
  /** The number of the lease that it renews. */
  renewsNo?: string | null;
  /** The number of the lease that renews it, approved or awaiting review. */
  renewalNo?: string | null;
  /** The number of its 退租结算单, while that stands. */
  settlementNo?: string | null;
  /** It ends within 90 days, and is neither renewed nor terminated. */
  endsSoon?: boolean;
  pendingChangeId?: string | null;
  cycleMonths: RentCycle;
  /** The payee account's number. */
  accountNo: string | null;
  contractStatusKey: ContractStatusKey;
  contractStatus: string;
  auditStatusKey: ContractAuditKey;
  auditStatus: string;
  /** Why it was rejected. */
  auditOpinion: string | null;
}

/** A period of the rent schedule, cut short if the lease was ended within it. */
export interface ContractInstalment extends Period {
  number: number;
  amount: Money;
  /** What the rent bills that begin in it come to; null without one. */
  billed: Money | null;
  /** `planned` awaits approval, `beforeBilling` ends before `billFrom`, `free` costs nothing, `missing` can be raised. */
  state: 'planned' | 'billed' | 'missing' | 'free' | 'beforeBilling' | 'afterTermination';
}

/** Over all bills of a contract. One bill's surplus is not set against another's debt. */
export type ContractSums = Record<'billed' | 'paid' | 'outstanding' | 'refundable', Money> & {
  /** Late fees less waivers, beside `billed`. Absent when it is 0. */
  adjusted?: Money;
  /** Absent without a deposit, which is in none of the other sums. */
  depositHeld?: Money;
  depositOwed?: Money;
};

export interface ContractDetail extends Contract {
  /** What a reviewer should know before approving, and what needs putting right afterwards. */
  warnings: string[];
  /** Without it the schedule is worked out from the terms, and says nothing of bills. */
  instalments?: ContractInstalment[];
  sums?: ContractSums;
  /** The earliest first. */
  changes?: LeaseChange[];
  timeline: TimelineEntry[];
}

/** An approved lease as its company sees it. */
export interface TenantLease extends Pick<
  Contract,
  | 'id'
  | 'contractNo'
  | 'startDate'
  | 'endDate'
  | 'signDate'
  | 'terminatedOn'
  | 'buildingName'
  | 'roomNumber'
  | 'areaSize'
  | 'contractAmount'
  | 'unitPrice'
  | 'freeMonths'
  | 'yearlyRise'
  | 'deposit'
  | 'stages'
  | 'cycleMonths'
  | 'contractStatusKey'
> {
  rooms: LeaseRoom[];
  files: StoredFile[];
  /** The rent that the terms give, as far as the lease runs. Bills may have been corrected since. */
  schedule: Pick<ContractInstalment, 'number' | 'start' | 'end' | 'amount'>[];
}

export interface PayeeAccount {
  id: string;
  version: number;
  accountNo: string;
  accountName: string;
  accountBank: string;
  /** How many contracts name it. */
  contractCount: number;
  /** Set on the account that takes whatever no lease sends elsewhere. */
  isDefault?: boolean;
}

export const describePayee = ({
  accountNo,
  accountName,
  accountBank,
}: Pick<PayeeAccount, 'accountNo' | 'accountName' | 'accountBank'>): string =>
  `${accountNo} ${accountName} ${accountBank}`;
