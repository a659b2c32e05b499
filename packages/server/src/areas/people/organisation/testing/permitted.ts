import { anyUser } from '../../../../testing/callers.ts';

export const permitted = [
  [/^\/(user\/)?depart\//, ['admin']],
  [/^\/area\/steward\//, ['admin', 'service']],
  [/^\/company\/(officer|visitRecord|summary)\//, ['admin', 'service']],
  [/^\/company\/source\/list$/, ['admin', 'service', 'finance', 'safety', 'editor']],
  [/^\/company\/source\/(add|edit|delete)$/, ['admin', 'service']],
  [/^\/company\/means\/(profile|getPageList)$/, anyUser],
  [/^\/company\/means\/(add|delete)$/, ['admin', 'tenant1', 'tenant2']],
];
