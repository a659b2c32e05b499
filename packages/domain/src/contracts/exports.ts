export {
  contractCalls,
  payeeAccountCalls,
  type ContractEdit,
  type ContractFilters,
  type ContractInput,
  type ContractQuery,
  type ContractTermination,
  type PayeeAccountEdit,
  type PayeeAccountInput,
  type WireContract,
} from './calls.ts';
export {
  contractAuditLabels,
  contractDictionaries,
  contractNoProblem,
  contractStatusLabels,
  describePayee,
  MAX_CONTRACT_NO_LENGTH,
  MAX_PREMISES_LENGTH,
  RENT_CYCLES,
  rentCycleLabels,
  type Contract,
  type ContractAuditKey,
  type ContractDetail,
  type ContractStatusKey,
  type PayeeAccount,
  type RentCycle,
} from './contract.ts';
export { leaseTermProblem, rentSchedule, type Instalment } from './rentSchedule.ts';
export {
  contractBillCalls,
  type ContractBill,
  type ContractBillChoice,
  type ContractBillGroup,
} from './contractBillCalls.ts';
