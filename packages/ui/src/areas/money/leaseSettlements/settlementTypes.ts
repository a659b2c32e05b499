import type {
  LeaseSettlementDraft,
  LeaseSettlementPreview,
  LeaseSettlementQuestion,
} from '@biopark/domain/internal';

/** What settling a lease needs. */
export interface LeaseSettling {
  /** Gives what is open, such as `api.leaseSettlements.preview`. */
  preview(
    question: LeaseSettlementQuestion,
    options: { signal?: AbortSignal },
  ): Promise<LeaseSettlementPreview>;
  /** After a refusal the preview is fetched again, and the input stays. */
  settle(draft: LeaseSettlementDraft): Promise<unknown>;
}
