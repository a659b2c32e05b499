export {
  companyDocumentFormSchema,
  companyDocumentQuerySchema,
  companyRequestQuerySchema,
  companySourceEditSchema,
  companySourceSchema,
  departmentEditSchema,
  departmentSchema,
  newCompanyDocumentSchema,
  newVisitNoteSchema,
  regionDutySchema,
  staffAssignmentSchema,
  staffMemberQuerySchema,
  visitFollowUpSchema,
  visitNoteEditSchema,
  visitNoteFormSchema,
  visitNoteQuerySchema,
} from './schemas.ts';
export { settlementDraftSchema } from '../reviews/settlementDraftSchema.ts';
