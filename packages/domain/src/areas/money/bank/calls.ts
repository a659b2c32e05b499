import type { InputOf } from '../../../core/validation/inputOf.ts';
import {
  downloadCall,
  importCall,
  listCall,
  readCall,
  stepCall,
  writeCall,
} from '../../../core/wire/call.ts';
import type { BatchOutcome } from '../../../core/wire/page.ts';
import type {
  BankClaimOutcome,
  BankClaimPlan,
  BankLine,
  BankLineTotals,
  PayerAccount,
} from './bankLine.ts';
import type {
  bankClaimSchema,
  bankLineFiltersSchema,
  bankLineQuerySchema,
  payerAccountQuerySchema,
} from './schemas.ts';

export interface BankLineFilters extends InputOf<typeof bankLineFiltersSchema> {}

export interface BankLineQuery extends InputOf<typeof bankLineQuerySchema> {}

export interface BankClaim extends InputOf<typeof bankClaimSchema> {}

export interface PayerAccountQuery extends InputOf<typeof payerAccountQuerySchema> {}

export const bankLineCalls = {
  list: listCall<BankLineQuery, BankLine, BankLineTotals>('/bankLines/list'),
  import: importCall('/bankLines/importExel'),
  export: downloadCall<BankLineFilters>('/bankLines/exportExel'),
  /** What `claim` would do. */
  plan: readCall<{ id: string; companyId: string }, BankClaimPlan>('/bankLines/plan'),
  /** Books a waiting line as a company's. */
  claim: writeCall<BankClaim, BankClaimOutcome>('/bankLines/claim'),
  /** Skips a line that is settled, or may be booked already. */
  claimAll: writeCall<{ ids: string[]; companyId: string }, BatchOutcome>('/bankLines/claimAll'),
  /** Says that a line is the receipts `ids`, which were entered by hand. It books nothing. */
  link: writeCall<{ id: string; ids: string[] }>('/bankLines/link'),
  /** Sets a line aside as no tenant's money. */
  ignore: writeCall<{ id: string; reason: string }>('/bankLines/ignore'),
  /** Puts a line back in 待认领, and reverses the receipt that it booked. */
  release: stepCall('/bankLines/release'),
};

export const payerAccountCalls = {
  list: listCall<PayerAccountQuery, PayerAccount>('/payerAccounts/list'),
  forget: stepCall('/payerAccounts/forget'),
};
