import type { Instant, ProductGuarantee } from '@biopark/domain/internal';
import type { Generated } from 'kysely';

declare module '../../../platform/db/store.ts' {
  interface Tables {
    banks: {
      id: string;
      name: string;
      nameKey: string;
      contactName: string;
      contactPhone: string;
      /** 0 once retired: it takes no new applications, and its reviewers finish the open ones. */
      available: 0 | 1;
      version: Generated<number>;
      createdAt: Instant;
    };
    /** A reviewer works for one bank. */
    bankUsers: { userId: string; bankId: string };
    productCategories: {
      id: string;
      name: string;
      nameKey: string;
      sortOrder: number;
      version: Generated<number>;
    };
    loanProducts: {
      id: string;
      productName: string;
      nameKey: string;
      categoryId: string;
      summary: string;
      minAmountFen: number;
      maxAmountFen: number;
      /** Percent a year, as decimal text. */
      minRate: string;
      maxRate: string;
      maxTermMonths: number;
      guarantee: ProductGuarantee;
      conditions: string;
      materials: string | null;
      available: 0 | 1;
      version: Generated<number>;
      createdAt: Instant;
    };
    productBanks: { productId: string; bankId: string };
    productFollows: { productId: string; userId: string };
  }
}
