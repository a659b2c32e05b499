import type { Money } from '../../../core/money/money.ts';

export const PRODUCT_GUARANTEES = ['信用', '保证', '抵押', '质押', '组合担保'] as const;

export type ProductGuarantee = (typeof PRODUCT_GUARANTEES)[number];

export const MAX_LOAN_MONTHS = 360;

export const PRODUCT_TEXT_LIMITS = { summary: 100, list: 1000 };

export interface ProductBank {
  id: string;
  bankName: string;
}

/** What a product promises, and to whom. */
export interface ProductTerms {
  productName: string;
  categoryId: string;
  summary: string;
  /** In 万元. */
  minAmount: Money;
  maxAmount: Money;
  /** Percent a year. */
  minRate: string;
  maxRate: string;
  maxTermMonths: number;
  guarantee: ProductGuarantee;
  /** Who may apply; one condition a line. */
  conditions: string;
  /** What to bring; one document a line. */
  materials?: string | null;
}

/** What anybody may know of a product. */
export interface LoanProduct extends ProductTerms {
  id: string;
  categoryName: string;
  /** The banks that offer it today. */
  bankList: ProductBank[];
  /** It is listed, and at least one bank offers it. */
  onOffer: boolean;
}

export interface FollowableProduct extends LoanProduct {
  /** Whether the caller follows it. */
  followed: boolean;
}
