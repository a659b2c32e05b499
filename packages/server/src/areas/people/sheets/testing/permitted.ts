export const permitted = [
  [/^\/(area\/room|company\/manage)\/(importExel|downloadTemplate)$/, ['admin', 'service']],
  [/^\/company\/user\/(importExel|downloadTemplate)$/, ['admin']],
];
