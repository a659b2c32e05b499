export const permitted = [
  [/^\/prices\/(list|add|edit|delete)$/, ['admin', 'finance']],
  [
    /^\/meters\/(list|add|edit|delete|read|clearReading|rebill|sheet|import)$/,
    ['admin', 'finance'],
  ],
];
