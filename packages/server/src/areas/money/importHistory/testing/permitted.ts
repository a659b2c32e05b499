export const permitted = [
  [/^\/importHistory\/(list|undo)$/, ['admin', 'finance', 'service', 'safety']],
];
