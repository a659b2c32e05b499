export const permitted = [
  [/^\/company\/getPageList$/, ['admin', 'service', 'finance', 'safety', 'editor']],
];
