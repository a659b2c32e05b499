const staff = ['admin', 'service'];
const staffAndTenants = [...staff, 'tenant1', 'tenant2'];

export const permitted = [
  [
    /^\/(equipment|sharingCenter|supplyChain|property|bioWork|bioService)\/(getPageList|export|add)$/,
    staffAndTenants,
  ],
  [/^\/serviceDemand\/(getById|withdraw)$/, staffAndTenants],
  [/^\/serviceDemand\/(getPageList|export|audit|accept|complete)$/, staff],
];
