export const permitted = [
  [/^\/monthlyBilling\/(preview|lines|issue|withdraw)$/, ['admin', 'finance']],
];
