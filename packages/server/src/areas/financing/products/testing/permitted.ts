import { anyUser, everyone, VISITOR } from '../../../../testing/callers.ts';

const managers = ['admin', 'reviewer'];

export const permitted = [
  [
    /^\/service\/product\/(getProductList|getProductDetail|beYourFollow|getDropDown|getBankList)$/,
    anyUser,
  ],
  [/^\/findFinance\/getProductList$/, [...everyone, VISITOR]],
  [
    /^\/service\/product\/(getPageList|addProduct|editProduct|deleteProductById|getRetirementPreview)$/,
    managers,
  ],
  [/^\/(bankManage|finance\/category)\//, managers],
];
