import type { Money } from '../../../core/money/money.ts';
import {
  batchCall,
  downloadCall,
  listCall,
  readCall,
  recordFileCall,
  writeCall,
} from '../../../core/wire/call.ts';
import type { Bill, PushOutcome } from '../billing/bill.ts';
import type { BillPeriodKey } from '../billing/standing.ts';
import type { ContractFilters, ContractQuery } from './calls.ts';
import type { Contract } from './contract.ts';

/** One contract's rent bills, summed up. */
export interface ContractBillGroup extends Pick<
  Contract,
  | 'contractNo'
  | 'tenantName'
  | 'startDate'
  | 'endDate'
  | 'accountNo'
  | 'contractStatusKey'
  | 'auditStatusKey'
> {
  /** The contract's number again, since that is how a bill names its contract. */
  id: string;
  /** Whether the contract is approved and a bill of it is owed. */
  canPush: boolean;
  /** How many bills have each period key, and what is owed on them. */
  periods: Record<BillPeriodKey, { count: number; outstanding: Money }>;
  /** What was paid above the cost of its bills. */
  refundable?: Money;
}

export interface ContractBill extends Bill {
  /** The account on the bill's latest notice, once one has been issued. */
  noticeAccountNo: string | null;
}

/** The bills of some contracts that have one of the period keys. */
export interface ContractBillChoice {
  contractNos: string[];
  periodKeys: BillPeriodKey[];
}

export interface ContractPushOutcome extends PushOutcome {
  /** Of characters that the pushed bills' notices cannot print. */
  warnings?: string[];
}

export const contractBillCalls = {
  list: listCall<ContractQuery, ContractBillGroup>('/contractBills/list'),
  bills: readCall<{ contractNo: string }, ContractBill[]>('/contractBills/detail'),
  push: writeCall<ContractBillChoice, ContractPushOutcome>('/contractBills/push'),
  /** Takes the ids of this list's rows, and answers with those of bills. */
  delete: batchCall('/contractBills/delete'),
  export: downloadCall<ContractFilters>('/contractBills/exportExel'),
  exportCheck: readCall<ContractBillChoice, { count: number; warnings: string[] }>(
    '/contractBills/exportCheck',
  ),
  noticeCheck: readCall<{ ids: string[] }, { warnings: string[] }>('/contractBills/noticeCheck'),
  /** `billPeriod` holds the period keys. In the query string, commas join each list. */
  zip: downloadCall<{ contractNos: string | string[]; billPeriod: string | BillPeriodKey[] }>(
    '/contractBills/exportZip',
    'write',
  ),
  noticePdf: recordFileCall('/contractBills/exportNoticePdf', 'write'),
};
