const clerks = ['admin', 'finance'];

export const permitted = [
  [/^\/leaseSettlements\/(waiting|list|preview|settle|undo)$/, clerks],
  [/^\/leaseSettlements\/(mine|pdf)$/, [...clerks, 'tenant1', 'tenant2']],
];
