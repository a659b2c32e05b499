import type {
  BankClaim,
  BankClaimOutcome,
  BankClaimPlan,
  BatchOutcome,
} from '@biopark/domain/internal';

export interface BankLineActions {
  /** Fetches what a claim would pay. Claiming needs it. */
  loadPlan?(
    claim: { id: string; companyId: string },
    options?: { signal?: AbortSignal },
  ): Promise<BankClaimPlan>;
  /** Books a waiting line as a company's. Without it none can be claimed. */
  onClaim?(claim: BankClaim): Promise<BankClaimOutcome>;
  /** Without it the payer's other lines are not offered after a claim. */
  onClaimAll?(claim: { ids: string[]; companyId: string }): Promise<BatchOutcome>;
  /** Says that a line is the receipts `ids`, entered by hand. Without it that is not offered. */
  onLink?(link: { id: string; ids: string[] }): Promise<unknown>;
  /** Without it no line can be set aside. */
  onIgnore?(line: { id: string; reason: string }): Promise<unknown>;
  /** Without it no line can be put back in 待认领. */
  onRelease?(id: string): Promise<unknown>;
}
