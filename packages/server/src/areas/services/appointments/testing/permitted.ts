export const permitted = [
  [
    /^\/(visit|laboratory)\/appointment\/(getPageList|getById|add|cancel|export)$/,
    ['admin', 'service', 'tenant1', 'tenant2'],
  ],
  [/^\/laboratory\/appointment\/clashes$/, ['admin', 'service', 'tenant1', 'tenant2']],
  [/^\/(visit|laboratory)\/appointment\/audit$/, ['admin', 'service']],
  [/^\/laboratory\/appointment\/setReport$/, ['admin', 'service']],
];
