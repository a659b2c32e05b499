const watchers = ['admin', 'service'];

export const permitted = [
  [/^\/companyCockpit\/(occupancy|hazards|credit)$/, watchers],
  [/^\/companyCockpit\/collection$/, [...watchers, 'finance']],
  [/^\/monitor\/(alert\/(getPageList|acknowledge)|rule\/getPageList)$/, watchers],
  [/^\/monitor\/rule\/(add|edit|changeStatus|delete)$/, ['admin']],
  [
    /^\/(companyDashboard\/overview|companyWorkbench\/(service|market|foundation|policy))$/,
    [...watchers, 'tenant1', 'tenant2'],
  ],
];

export const published = ['市场工作台'];
