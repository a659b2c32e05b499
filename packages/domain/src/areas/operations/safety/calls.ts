import type { CalendarDate, Instant } from '../../../core/calendar/dates.ts';
import type { StoredFile } from '../../../core/files/calls.ts';
import type { ImportReport } from '../../../core/imports/report.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import {
  detailCall,
  downloadCall,
  importCall,
  listCall,
  stepCall,
  templateCall,
  writeCall,
} from '../../../core/wire/call.ts';
import type { BatchOutcome, Paging } from '../../../core/wire/page.ts';
import type { TimelineEntry } from '../../../core/workflow/review.ts';
import type { CorrectState, HazardState, HazardType } from './hazard.ts';
import type { hazardReturnSchema, safetyFiltersSchema } from './schemas.ts';

export interface Hazard {
  id: string;
  dangerDesc: string;
  /** Type and deadline may be missing only from a finding that is 无问题. */
  dangerType: HazardType | null;
  correctDeadline: CalendarDate | null;
  correctState: CorrectState;
  state: HazardState;
  overdueDays: number;
  /** What the inspector advises. */
  advice: string | null;
  /** What is to be done, or has been. */
  howToDo: string | null;
  img: StoredFile[];
  /** Whether the company has ever sent proof for it. */
  hasProof?: boolean;
  version: number;
}

/** One visit to one company. A clean one has no hazards. */
export interface Inspection {
  id: string;
  companyId: string;
  companyName: string;
  checkTime: CalendarDate;
  contactName: string | null;
  contactTel: string | null;
  remarks: string | null;
  /** All of its hazards, those that are 无问题 aside. */
  dangerCount: number;
  /** In a filtered list, only those that match. */
  dangerList: Hazard[];
  /** Those that an edit has removed. Only the detail has them. */
  removedList?: Hazard[];
  version: number;
}

/** A hazard apart from its inspection. */
export interface ListedHazard
  extends Hazard, Pick<Inspection, 'companyId' | 'companyName' | 'checkTime'> {
  /** Why the last proof was returned, while the hazard is `returned`. */
  returnReason: string | null;
}

export interface HazardDetail
  extends ListedHazard, Pick<Inspection, 'contactName' | 'contactTel' | 'remarks'> {
  /** The latest that the company has sent. */
  proof: { note: string; files: StoredFile[]; at: Instant } | null;
  timeline: TimelineEntry[];
}

/** `owed` is what the company has yet to mend, and `overdue` the part of that past its deadline. */
export type HazardStage = 'owed' | 'overdue' | 'answered' | 'rectified' | 'clear';

export interface SafetyFilters extends InputOf<typeof safetyFiltersSchema> {}

export type SafetyQuery = SafetyFilters & Partial<Paging>;

export interface HazardEntry {
  /** Absent for a new hazard. */
  id?: string;
  dangerDesc: string;
  dangerType?: HazardType;
  correctDeadline?: CalendarDate;
  /** @default '未整改' */
  correctState?: CorrectState;
  advice?: string;
  howToDo?: string;
  fileIds?: string[];
}

export interface NewInspection {
  companyId: string;
  checkTime: CalendarDate;
  contactName?: string;
  contactTel?: string;
  remarks?: string;
  dangerList: HazardEntry[];
}

/**
 * Hazards that it leaves out are removed, and a removed one whose id it names comes back with its
 * proof. The company cannot be changed.
 */
export interface InspectionEdit extends Omit<NewInspection, 'companyId'> {
  id: string;
  version: number;
}

/** A step on a hazard, with the version that its sender saw. */
export type HazardStep = Pick<Hazard, 'id' | 'version'>;

export interface HazardProof extends HazardStep {
  note: string;
  fileIds: string[];
}

export interface HazardReturn extends InputOf<typeof hazardReturnSchema> {}

/** A company of a sheet that the park has not registered. */
export interface UnsavedCompany {
  companyName: string;
  contactName: string | null;
  contactTel: string | null;
}

export interface SafetyImportReport extends ImportReport {
  notInSavedList: UnsavedCompany[];
}

export const safetyCalls = {
  list: listCall<SafetyQuery, Inspection>('/safetyRecord/list'),
  detail: detailCall<Inspection>('/safetyRecord/getById'),
  add: writeCall<NewInspection, { id: string }>('/safetyRecord/add'),
  edit: writeCall<InspectionEdit>('/safetyRecord/update'),
  delete: stepCall<BatchOutcome>('/safetyRecord/delete'),
  restore: stepCall<BatchOutcome>('/safetyRecord/restore'),
  import: importCall<SafetyImportReport>('/safetyRecord/importExel'),
  export: downloadCall<SafetyFilters>('/safetyRecord/exportExel'),
  template: templateCall('/safetyRecord/downloadTemplate'),
};

export const hazardCalls = {
  list: listCall<SafetyQuery, ListedHazard>('/hazard/list'),
  detail: detailCall<HazardDetail>('/hazard/getById'),
  accept: writeCall<HazardStep>('/hazard/accept'),
  sendBack: writeCall<HazardReturn>('/hazard/return'),
  own: listCall<SafetyQuery, ListedHazard>('/hazard/own/list'),
  ownDetail: detailCall<HazardDetail>('/hazard/own/getById'),
  answer: writeCall<HazardProof>('/hazard/own/answer'),
};
