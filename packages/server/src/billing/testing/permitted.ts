export const permitted = [
  [/^\/bill\/water\/(list|exportExel)$/, ['admin', 'finance', 'tenant1', 'tenant2']],
  [/^\/bill\/water\/(edit|delete|restore|importExel|downloadTemplate)$/, ['admin', 'finance']],
];
