import type { InputOf } from '../../../core/validation/inputOf.ts';
import {
  bareCall,
  detailCall,
  listCall,
  readCall,
  stepCall,
  writeCall,
} from '../../../core/wire/call.ts';
import type { Consequence } from '../../../core/wire/consequence.ts';
import type { Option, Paging } from '../../../core/wire/page.ts';
import type { FollowableProduct, LoanProduct, ProductBank, ProductTerms } from './product.ts';
import type {
  availabilityQuerySchema,
  managedProductQuerySchema,
  newProductCategorySchema,
  retirementQuerySchema,
} from './schemas.ts';

/** A record that is edited carries the version that was read. */
export interface VersionRead {
  id: string;
  version: number;
}

export interface NewLoanProduct extends ProductTerms {
  bankIds: string[];
  /** Whether it is listed. */
  available: boolean;
}

/** A product as staff see it. `bankIds` includes retired banks, which `bankList` leaves out. */
export interface ManagedProduct extends LoanProduct, NewLoanProduct, VersionRead {
  followerNum: number;
}

export interface AvailabilityQuery extends InputOf<typeof availabilityQuerySchema> {}

export interface ManagedProductQuery extends InputOf<typeof managedProductQuerySchema> {}

export interface NewPartnerBank {
  bankName: string;
  contactName: string;
  contactPhone: string;
  /** The accounts that decide for it. */
  userIds: string[];
  /** Whether it takes new applications. */
  available: boolean;
}

export interface PartnerBank extends Omit<NewPartnerBank, 'userIds'>, VersionRead {
  reviewers: BankReviewerAccount[];
  productNum: number;
}

/** An account with the role 银行复审. */
export interface BankReviewerAccount {
  id: string;
  username: string;
  realname: string;
  active: boolean;
  bankId: string | null;
}

export interface NewProductCategory extends InputOf<typeof newProductCategorySchema> {}

export interface ProductCategory extends NewProductCategory, VersionRead {
  productNum: number;
}

/** Every name, retired ones too, for filters and forms. */
export interface ProductChoices {
  categories: Option[];
  products: Option[];
  banks: Option[];
}

/** What a deletion did: a record that others refer to is retired, and stays. */
export interface ProductRemoval {
  retired: boolean;
}

/** A product to delist, a bank to retire or, with both, a bank to take off that product. */
export interface RetirementQuery extends InputOf<typeof retirementQuerySchema> {}

export const productCalls = {
  /** Every product on offer, with its banks and limits. */
  list: bareCall<FollowableProduct[]>('/service/product/getProductList'),
  /** The same for visitors. */
  publicList: bareCall<LoanProduct[]>('/findFinance/getProductList'),
  detail: detailCall<FollowableProduct>('/service/product/getProductDetail'),
  follow: writeCall<{ id: string; followed: boolean }>('/service/product/beYourFollow'),
  choices: bareCall<ProductChoices>('/service/product/getDropDown'),
  banks: bareCall<(ProductBank & { available: boolean })[]>('/service/product/getBankList'),
  managed: listCall<ManagedProductQuery, ManagedProduct>('/service/product/getPageList'),
  add: writeCall<NewLoanProduct, { id: string }>('/service/product/addProduct'),
  edit: writeCall<NewLoanProduct & VersionRead>('/service/product/editProduct'),
  delete: stepCall<ProductRemoval>('/service/product/deleteProductById'),
  /** The open loans and demands that a retirement would touch. */
  foreseeRetirement: readCall<RetirementQuery, Consequence[]>(
    '/service/product/getRetirementPreview',
  ),
};

export const bankCalls = {
  list: listCall<AvailabilityQuery, PartnerBank>('/bankManage/getPageList'),
  reviewers: bareCall<BankReviewerAccount[]>('/bankManage/getReviewerList'),
  add: writeCall<NewPartnerBank, { id: string }>('/bankManage/add'),
  edit: writeCall<NewPartnerBank & VersionRead>('/bankManage/edit'),
  delete: stepCall<ProductRemoval>('/bankManage/delete'),
};

export const productCategoryCalls = {
  list: listCall<Partial<Paging>, ProductCategory>('/finance/category/getPageList'),
  add: writeCall<NewProductCategory, { id: string }>('/finance/category/add'),
  edit: writeCall<NewProductCategory & VersionRead>('/finance/category/edit'),
  delete: stepCall('/finance/category/delete'),
};
