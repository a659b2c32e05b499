import { readCall, type NoInput } from '../wire/call.ts';
import type { FollowableProduct, LoanProduct } from './product.ts';

export const productCalls = {
  /** Every product on offer, with its banks and limits. */
  list: readCall<NoInput, FollowableProduct[]>('/service/product/getProductList'),
  /** The same for visitors. */
  publicList: readCall<NoInput, LoanProduct[]>('/findFinance/getProductList'),
};
