export const permitted = [
  [
    /^\/(supermarket\/addDemand|findFinance\/(getPageList|getById|withdraw))$/,
    ['admin', 'tenant1', 'tenant2'],
  ],
  [/^\/workbench\/deptFinancing\//, ['admin', 'service', 'reviewer']],
];
