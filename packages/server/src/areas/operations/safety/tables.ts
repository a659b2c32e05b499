import type { CalendarDate, HazardState, HazardType, Instant } from '@biopark/domain/internal';

export interface InspectionRow {
  id: string;
  companyId: string;
  checkDate: CalendarDate;
  contactName: string | null;
  contactTel: string | null;
  remarks: string | null;
  /** Also counts the changes of its hazards. */
  version: number;
  /** Its hazards go with it. */
  deletedAt: Instant | null;
}

export interface HazardRow {
  id: string;
  inspectionId: string;
  description: string;
  type: HazardType | null;
  deadline: CalendarDate | null;
  state: HazardState;
  advice: string | null;
  howToDo: string | null;
  /** A JSON array, as is `proofFileIds`. The files belong to the inspection. */
  photoIds: string;
  proofNote: string | null;
  proofFileIds: string;
  proofBy: string | null;
  proofAt: Instant | null;
  /** The version to which the last proof brought the inspection. */
  proofVersion: number | null;
  returnReason: string | null;
  /** Set while an edit has taken it out of its inspection. */
  removedAt: Instant | null;
  version: number;
  /** Null when the command line imported it. */
  recorderId: string | null;
  recorderName: string;
  createdAt: Instant;
}

declare module '../../../platform/db/store.ts' {
  interface Tables {
    inspections: InspectionRow;
    hazards: HazardRow;
  }
}
