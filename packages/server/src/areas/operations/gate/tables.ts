import type { GateDirection, Instant, PassState, PassType } from '@biopark/domain/internal';
import type { ReviewColumns } from '../../../platform/workflow/decide.ts';

export interface PassRow extends ReviewColumns {
  id: string;
  passNumber: string;
  formType: PassType;
  companyId: string;
  submitterId: string;
  area: string | null;
  contacts: string;
  tel: string;
  plateNumber: string | null;
  /** The plate's `plateKey` and the pass's number. */
  searchKey: string;
  validFrom: Instant;
  validUntil: Instant;
  goods: string | null;
  /** A JSON array of `PassThing`. */
  things: string;
  transferType: number | null;
  /** Expiry follows from the clock. It is stored only for a request that lapsed undecided. */
  state: PassState;
  withdrawalReason: string | null;
  refusal: string | null;
  firstVerifiedAt: Instant | null;
  createdAt: Instant;
}

declare module '../../../platform/db/store.ts' {
  interface Tables {
    chemicals: {
      id: string;
      name: string;
      specification: string;
      /** The `matchKey` of name and specification. */
      itemKey: string;
      category: string;
      casNumber: string | null;
      available: 0 | 1;
      version: number;
    };
    passes: PassRow;
    verifications: {
      id: string;
      passId: string;
      direction: GateDirection;
      guardId: string;
      /** The guard's name at the time. */
      guardName: string;
      fenceName: string;
      /** Comma-joined. */
      fileIds: string;
      verifiedAt: Instant;
    };
  }
}
