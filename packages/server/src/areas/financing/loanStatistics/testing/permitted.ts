export const permitted = [
  [/^\/service\/loansStatistics\//, ['admin', 'service', 'reviewer', 'bank1', 'bank2']],
];
