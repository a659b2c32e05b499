export {
  demandCalls,
  demandKindCalls,
  type Demand,
  type DemandAudit,
  type DemandDetail,
  type DemandFilters,
  type DemandNote,
  type DemandQuery,
  type DemandState,
  type NewDemand,
} from './calls.ts';
export {
  demandReviewLabels,
  demandStateLabels,
  demandSummary,
  demandTypeLabel,
  demandTypes,
  MAX_DEMAND_LENGTH,
  MAX_DEMAND_NOTE_LENGTH,
  nextDemandSteps,
  type DemandStep,
} from './demand.ts';
export { DEMAND_KINDS, demandKinds, type DemandKind } from './kinds.ts';
