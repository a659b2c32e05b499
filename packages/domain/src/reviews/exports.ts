export type { Audited, AuditFacts, OutcomeAudit, OutcomeQuery } from './outcome.ts';
export {
  providerCalls,
  type ListedProvider,
  type ListedProviderDetail,
  type ProviderApplication,
  type ProviderDetail,
  type ProviderDirectoryQuery,
  type ProviderFacts,
  type ProviderSlot,
  type ProviderSubmission,
  type ProviderTypeGroup,
  type WireProvider,
} from './provider.ts';
export {
  byProviderSlot,
  PROVIDER_SLOTS,
  PROVIDER_TYPES,
  providerSlotLabels,
  providerTypesOf,
} from './providerChoices.ts';
export {
  MAX_REJECTION_LENGTH,
  REVIEW_STATES,
  reviewStateLabels,
  type Decision,
  type ReviewState,
  type TimelineEntry,
} from './review.ts';
export {
  CAPITAL_CURRENCIES,
  CAPITAL_UNITS,
  settlementCalls,
  type Settlement,
  type SettlementDetail,
  type SettlementFacts,
  type SettlementSubmission,
  type WireSettlement,
} from './settlement.ts';
