export const permitted = [
  [/^\/company\/settle\/(getPageList|getById|audit)$/, ['admin', 'service']],
];
