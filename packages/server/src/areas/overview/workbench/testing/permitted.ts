import { anyUser } from '../../../../testing/callers.ts';

export const permitted = [
  [/^\/workbench\/(pendingCounts|search|myApplications|waiting)$/, anyUser],
  [/^\/preferences\//, anyUser],
  [/^\/message\/(getPageList|read|readAll)$/, anyUser],
  [/^\/sys\/log\/getPageList$/, ['admin']],
];
