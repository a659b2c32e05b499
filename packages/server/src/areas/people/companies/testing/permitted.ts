import { anyUser } from '../../../../testing/callers.ts';

export const permitted = [
  [
    /^\/company\/(getPageList|manage\/(getPageList|getById))$/,
    ['admin', 'service', 'finance', 'safety', 'editor'],
  ],
  [
    /^\/company\/manage\/(export|add|edit|moveOut|moveBack|previewMoveOut|previewMoveBack)$/,
    ['admin', 'service'],
  ],
  [/^\/area\/(getAreaTree|getBuildingTree)$/, anyUser],
  [/^\/area\/room\/(getPageList|add|edit|delete)$/, ['admin', 'service']],
  [/^\/area\/building\/(list|add|edit|delete)$/, ['admin', 'service']],
  [/^\/area\/room\/map$/, ['admin', 'service', 'finance']],
];
