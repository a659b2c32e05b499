export {
  MAX_REJECTION_LENGTH,
  REVIEW_STATES,
  reviewStateLabels,
  type Decision,
  type ReviewState,
  type TimelineEntry,
} from './review.ts';
export {
  settlementCalls,
  type Settlement,
  type SettlementAudit,
  type SettlementDetail,
  type SettlementFacts,
  type SettlementQuery,
  type WireSettlement,
} from './settlement.ts';
