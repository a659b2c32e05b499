import type { CalendarDate } from '../../../core/calendar/dates.ts';
import type { Money } from '../../../core/money/money.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import {
  bareCall,
  batchCall,
  checkCall,
  detailCall,
  downloadCall,
  importCall,
  listCall,
  readCall,
  stepCall,
  templateCall,
  writeCall,
} from '../../../core/wire/call.ts';
import type { Option, Paging } from '../../../core/wire/page.ts';
import type {
  Contract,
  ContractAttention,
  ContractAuditKey,
  ContractDetail,
  ContractDictionaryCode,
  ContractStatusKey,
  PayeeAccount,
  TenantLease,
} from './contract.ts';
import type { leaseChangeQuestionSchema, leaseChangeSchema } from './changeSchemas.ts';
import type { OfferedRoom } from './premises.ts';
import type {
  contractAddSchema,
  missingBillChoiceSchema,
  roomOfferSchema,
  terminationQuestionSchema,
} from './schemas.ts';

export interface ContractFilters {
  companyName?: string;
  companyId?: string;
  contractNo?: string;
  contractStatusKey?: ContractStatusKey;
  auditStatusKey?: ContractAuditKey;
  attention?: ContractAttention;
  /** `yyyy.MM`. */
  startM?: string;
  endM?: string;
}

export type ContractQuery = ContractFilters & Partial<Paging>;

/** What a clerk enters. A field that is left out is empty. */
export interface ContractInput extends InputOf<typeof contractAddSchema> {}

export type ContractEdit = ContractInput & { id: string; version: number };

export interface ContractTermination {
  id: string;
  /** The lease's last day. */
  terminatedOn: CalendarDate;
  reason: string;
}

export type TerminationCorrection = ContractTermination & { version: number };

export type TerminationWithdrawal = Omit<TerminationCorrection, 'terminatedOn'>;

/** Without a date it asks about withdrawing the termination. */
export interface TerminationQuestion extends InputOf<typeof terminationQuestionSchema> {}

/** What a termination or a change, or taking one back, would do to the bills. */
export interface TerminationPreview {
  /** Counts the bills and sums in a sentence. */
  summary: string;
  warnings: string[];
  /** Those that change. An amount is null while the bill is withdrawn. */
  bills: {
    billNo: string;
    period: string;
    before: Money | null;
    after: Money | null;
    paid: Money;
    refundable: Money;
  }[];
}

export interface LeaseChangeQuestion extends InputOf<typeof leaseChangeQuestionSchema> {}

export interface LeaseChangeInput extends InputOf<typeof leaseChangeSchema> {}

export interface LeaseChangeWithdrawal {
  /** The change's. */
  id: string;
  reason: string;
}

export interface MissingBillChoice extends InputOf<typeof missingBillChoiceSchema> {}

/** On the wire a contract's id is `contractId`. */
export type WireContract<Shown extends Contract = Contract> = Omit<Shown, 'id'> & {
  contractId: string;
};

/** A term, today unless given, and the contract whose own hold on a room does not count. */
export interface RoomOfferQuery extends InputOf<typeof roomOfferSchema> {}

export const contractCalls = {
  dictionary: readCall<{ code: ContractDictionaryCode }, Option[]>('/contract/dictionary'),
  list: listCall<ContractQuery, WireContract>('/contract/list'),
  detail: detailCall<WireContract<ContractDetail>>('/contract/detail'),
  /** Every registered room, with what stands in the way of leasing it. */
  rooms: readCall<RoomOfferQuery, OfferedRoom[]>('/contract/rooms'),
  /** The approved leases of the caller's company, those that still run first. */
  mine: bareCall<TenantLease[]>('/contract/mine'),
  add: writeCall<ContractInput, { id: string }>('/contract/add'),
  edit: writeCall<ContractEdit>('/contract/edit'),
  audit: writeCall<{ id: string; auditState: 1 | -1; auditOpinion?: string }>('/contract/audit'),
  terminate: writeCall<ContractTermination>('/contract/terminate'),
  previewTermination: readCall<TerminationQuestion, TerminationPreview>(
    '/contract/previewTermination',
  ),
  correctTermination: writeCall<TerminationCorrection>('/contract/correctTermination'),
  withdrawTermination: writeCall<TerminationWithdrawal>('/contract/withdrawTermination'),
  previewChange: readCall<LeaseChangeQuestion, TerminationPreview>('/contract/previewChange'),
  /** Submits a change for review, and gives its id. */
  change: writeCall<LeaseChangeInput, { id: string }>('/contract/change'),
  /** By a change's id: what approving a pending one would do, or undoing an approved one. */
  changeEffects: detailCall<TerminationPreview>('/contract/changeEffects'),
  decideChange: checkCall('/contract/auditChange'),
  withdrawChange: writeCall<LeaseChangeWithdrawal>('/contract/withdrawChange'),
  /** Takes back a lease's last approved change, with what it did to the bills and rooms. */
  undoChange: writeCall<LeaseChangeWithdrawal>('/contract/undoChange'),
  raiseBills: writeCall<MissingBillChoice, { count: number }>('/contract/raiseBills'),
  delete: batchCall('/contract/delete'),
  import: importCall('/contract/importExel'),
  export: downloadCall<ContractFilters>('/contract/exportExel'),
  template: templateCall('/contract/downloadTemplate'),
};

export type PayeeAccountInput = Pick<PayeeAccount, 'accountNo' | 'accountName' | 'accountBank'>;

export type PayeeAccountEdit = PayeeAccountInput & { id: string; version: number };

export const payeeAccountCalls = {
  all: bareCall<PayeeAccount[]>('/contractBills/bankAccounts'),
  list: listCall<Partial<Paging>, PayeeAccount>('/payeeAccount/list'),
  add: writeCall<PayeeAccountInput, { id: string }>('/payeeAccount/add'),
  edit: writeCall<PayeeAccountEdit>('/payeeAccount/edit'),
  delete: batchCall('/payeeAccount/delete'),
  makeDefault: stepCall('/payeeAccount/makeDefault'),
  /** Where the caller's company pays: the park's default account, and its leases' own. */
  mine: bareCall<PayeeAccountInput[]>('/payeeAccount/mine'),
  ofContract: readCall<{ contractNo: string }, { accountNo: string | null }>(
    '/contractBills/getAccount',
  ),
  assign: writeCall<{ contractNo: string; accountNo: string }>('/contractBills/updateAccount'),
};
