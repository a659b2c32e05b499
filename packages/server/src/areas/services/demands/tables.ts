import type { DemandKind, DemandState, Instant } from '@biopark/domain/internal';
import type { ReviewColumns } from '../../../platform/workflow/decide.ts';

/** The review columns are used only by reviewed kinds. */
export interface DemandRow extends ReviewColumns {
  id: string;
  kind: DemandKind;
  typeCode: number | null;
  companyId: string;
  submitterId: string;
  contacts: string;
  tel: string;
  serviceDemand: string;
  state: DemandState;
  /** This and the next two describe the last step. */
  note: string | null;
  createdAt: Instant;
  /** JSON, as are the next two. */
  particulars: string;
  fileIds: string;
  steps: string;
  assigneeId: string | null;
  version: number;
}

declare module '../../../platform/db/store.ts' {
  interface Tables {
    demands: DemandRow;
    /** Only the kinds whose steps have been edited. `steps` is JSON. */
    serviceProcesses: {
      kind: DemandKind;
      steps: string;
      version: number;
      editedBy: string;
      editedAt: Instant;
    };
  }
}
