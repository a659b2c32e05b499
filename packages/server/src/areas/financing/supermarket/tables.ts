import type { FinanceDemandState, FinancePurpose, Instant } from '@biopark/domain/internal';
import type { Generated } from 'kysely';

declare module '../../../platform/db/store.ts' {
  interface Tables {
    financeDemands: {
      id: string;
      companyId: string;
      submitterId: string;
      amountFen: number;
      termMonths: number;
      purpose: FinancePurpose;
      remark: string | null;
      contacts: string;
      tel: string;
      /** The company's own choice. */
      productId: string | null;
      state: FinanceDemandState;
      /** The latest referral; earlier ones are on the timeline. */
      referredProductId: string | null;
      bankId: string | null;
      fundedFen: number | null;
      note: string | null;
      version: Generated<number>;
      createdAt: Instant;
    };
  }
}
