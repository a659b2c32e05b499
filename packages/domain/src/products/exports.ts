export { productCalls } from './calls.ts';
export {
  type FollowableProduct,
  type LoanProduct,
  type ProductBank,
  type ProductGuarantee,
  type ProductTerms,
} from './product.ts';
