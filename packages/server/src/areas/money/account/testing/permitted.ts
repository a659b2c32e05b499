export const permitted = [
  [/^\/companyAccounts\/(list|export|detail|applyCredit|surplusToCredit)$/, ['admin', 'finance']],
];
