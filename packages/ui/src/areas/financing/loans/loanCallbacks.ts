import type {
  LoanAcceptance,
  LoanAfterFiles,
  LoanDetail,
  LoanDetailQuery,
  LoanFirstCheck,
  LoanForm,
  LoanOfferAmendment,
  LoanPerson,
  LoanRef,
  LoanSecondCheck,
  LoanSupplement,
} from '@biopark/domain/internal';
import type { UploadFile } from '../../../foundation/theme/environment.ts';

/** An action shows only where its callback is given and the application's `actions` allow it. */
export interface LoanCallbacks {
  /** Fetches an application, or its form as one bank decided on it. */
  loadDetail(query: LoanDetailQuery, options: { signal?: AbortSignal }): Promise<LoanDetail>;
  /** Stores one file. Without it nothing can be supplemented or added after the loan. */
  upload?: UploadFile;
  /** Leads to the wizard. Also called with the draft that `onCopy` made. */
  onEdit?(id: string): void;
  /** Deletes a draft. */
  onDiscard?(id: string): Promise<unknown>;
  /** Ends an application before its final decision. */
  onWithdraw?(id: string): Promise<unknown>;
  /** Makes a draft from an application that has ended without an offer. */
  onCopy?(id: string): Promise<LoanRef>;
  /** Fetches those to whom an application can be handed. */
  loadColleagues?(id: string, options: { signal?: AbortSignal }): Promise<LoanPerson[]>;
  /** Hands an application to a colleague, or without `userId` takes it over. */
  onTransfer?(transfer: LoanRef & { userId?: string }): Promise<unknown>;
  /** Answers a bank's request. It gets only the fields that were opened. */
  onSupplement?(supplement: LoanSupplement & Partial<LoanForm>): Promise<unknown>;
  /** Accepts a bank's offer, given the figures that were shown. */
  onAccept?(decisionId: string, read: Pick<LoanAcceptance, 'offer'>): Promise<unknown>;
  /** Adds files to an offer. */
  onAddAfterLoanFiles?(files: LoanAfterFiles): Promise<unknown>;
  /** Records the first round's decision. */
  onFirstCheck?(check: LoanFirstCheck): Promise<unknown>;
  /** Records a bank's decision. */
  onSecondCheck?(check: LoanSecondCheck): Promise<unknown>;
  /** Corrects a bank's own offer. */
  onAmendOffer?(amendment: LoanOfferAmendment): Promise<unknown>;
}
