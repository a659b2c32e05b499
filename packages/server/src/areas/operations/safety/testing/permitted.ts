export const permitted = [
  [/^\/safetyRecord\//, ['admin', 'safety']],
  [/^\/hazard\/(list|getById|accept|return)$/, ['admin', 'safety']],
  [/^\/hazard\/own\//, ['admin', 'tenant1', 'tenant2']],
];
