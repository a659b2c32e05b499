import { DEMAND_KINDS } from '@biopark/domain/internal';

const staff = ['admin', 'service'];
const staffAndTenants = [...staff, 'tenant1', 'tenant2'];

export const permitted = [
  [new RegExp(`^/(${DEMAND_KINDS.join('|')})/(getPageList|export|add)$`), staffAndTenants],
  [new RegExp(`^/(${DEMAND_KINDS.join('|')})/audit$`), staff],
  [/^\/serviceDemand\/(getById|withdraw)$/, staffAndTenants],
  [/^\/serviceDemand\/(getPageList|export|audit|accept|getHandlers|assign|complete)$/, staff],
  [/^\/company\/service\/(getPageList|export|openCounts)$/, staffAndTenants],
  [/^\/lineNode\/getPageList$/, staffAndTenants],
  [/^\/lineNode\/(edit|finish)$/, staff],
];
