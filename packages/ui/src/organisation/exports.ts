export {
  CompanyDocumentList,
  type CompanyDocumentKeeping,
  type CompanyDocumentListProps,
} from './CompanyDocumentList.tsx';
export { CompanySourceTable, type CompanySourceTableProps } from './CompanySourceTable.tsx';
export { CompanySummary, type CompanySummaryProps } from './CompanySummary.tsx';
export { DepartmentManager, type DepartmentManagerProps } from './DepartmentManager.tsx';
export { OwnProfileView, type OwnProfileViewProps } from './OwnProfileView.tsx';
export { RegionDutyTable, type RegionDutyTableProps } from './RegionDutyTable.tsx';
export { ServiceOfficerTable, type ServiceOfficerTableProps } from './ServiceOfficerTable.tsx';
export { type ShortListProps } from './ShortList.tsx';
export { VisitNoteList, type VisitNoteListProps } from './VisitNoteList.tsx';
export { type SettlementDrafting } from '../reviews/SettlementApply.tsx';
