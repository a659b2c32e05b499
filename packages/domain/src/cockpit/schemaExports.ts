export {
  companyBoardQuerySchema,
  recordSearchSchema,
  riskAcknowledgementSchema,
  riskAlertQuerySchema,
  riskRuleEditSchema,
  riskRuleSchema,
  riskRuleStatusSchema,
} from './schemas.ts';
