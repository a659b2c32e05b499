export {
  bankCalls,
  productCalls,
  productCategoryCalls,
  type AvailabilityQuery,
  type BankReviewerAccount,
  type ManagedProduct,
  type ManagedProductQuery,
  type NewLoanProduct,
  type NewPartnerBank,
  type NewProductCategory,
  type PartnerBank,
  type ProductCategory,
  type ProductChoices,
  type ProductRemoval,
  type VersionRead,
} from './calls.ts';
export {
  PRODUCT_GUARANTEES,
  PRODUCT_TEXT_LIMITS,
  type FollowableProduct,
  type LoanProduct,
  type ProductBank,
  type ProductGuarantee,
  type ProductTerms,
} from './product.ts';
export {
  monthsText,
  productAmountText,
  productMatches,
  productRateText,
  type ProductSearch,
} from './productTerms.ts';
