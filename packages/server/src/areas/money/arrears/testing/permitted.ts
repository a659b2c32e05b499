export const permitted = [
  [
    /^\/arrears\/(list|export|remind|note|(collection|statement)(\/export)?)$/,
    ['admin', 'finance'],
  ],
];
