export type {
  MissingBillChoice,
  TerminationCorrection,
  TerminationPreview,
  TerminationQuestion,
  TerminationWithdrawal,
} from '../contracts/calls.ts';
export type { ContractInstalment, ContractSums } from '../contracts/contract.ts';
export { chargeUntil, scheduleBilledAs, type Charge } from '../contracts/rentSchedule.ts';
export type { ContractPushOutcome } from '../contracts/contractBillCalls.ts';
