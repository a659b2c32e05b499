export {
  cockpitCalls,
  companyBoardCalls,
  riskCalls,
  type BoardFigure,
  type BoardItem,
  type BoardPanel,
  type BoardTone,
  type CompanyBoard,
  type CompanyBoardPage,
  type ParkCollection,
  type ParkCredit,
  type ParkHazards,
  type ParkOccupancy,
  type RiskAcknowledgement,
  type RiskAlert,
  type RiskAlertQuery,
  type RiskKind,
  type RiskLevel,
  type RiskRule,
  type RiskRuleFields,
} from './calls.ts';
export { MAX_RISK_NOTE_LENGTH, riskKindLabels, riskLevelLabels, riskRuleText } from './risk.ts';
export { type RecordHit } from '../workbench/calls.ts';
