export {
  COMPANY_DOCUMENT_KINDS,
  MAX_VISIT_NOTE_LENGTH,
  VISIT_METHODS,
  type CompanyDocumentKind,
  type VisitMethod,
} from './choices.ts';
export {
  meansCalls,
  type CompanyDocument,
  type CompanyDocumentQuery,
  type NewCompanyDocument,
  type OwnProfile,
  type ParkContact,
} from './means.ts';
export {
  companyRequestsCall,
  companySourceCalls,
  visitNoteCalls,
  type CompanyRequest,
  type CompanyRequestQuery,
  type CompanyRequestTotals,
  type CompanySource,
  type CompanySourceEdit,
  type FollowUpState,
  type NewVisitNote,
  type VisitFollowUp,
  type VisitNote,
  type VisitNoteDetail,
  type VisitNoteEdit,
  type VisitNoteEntry,
  type VisitNoteQuery,
} from './relations.ts';
export {
  departmentCalls,
  dutyCalls,
  UNASSIGNED,
  type Department,
  type DepartmentEdit,
  type DepartmentEntry,
  type RegionDuty,
  type RegionDutyEdit,
  type ServiceOfficer,
  type StaffAssignment,
  type StaffMember,
  type StaffMemberQuery,
} from './staffing.ts';
export {
  settlementDraftCalls,
  type SavedSettlementDraft,
  type SettlementDraft,
} from '../reviews/settlementDraft.ts';
