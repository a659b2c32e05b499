export {
  availabilityQuerySchema,
  loanProductEditSchema,
  managedProductQuerySchema,
  newLoanProductSchema,
  newPartnerBankSchema,
  newProductCategorySchema,
  partnerBankEditSchema,
  productCategoryEditSchema,
  productFollowSchema,
} from './schemas.ts';
