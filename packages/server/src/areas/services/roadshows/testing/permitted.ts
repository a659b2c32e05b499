import { everyone, VISITOR } from '../../../../testing/callers.ts';

export const permitted = [
  [/^\/show\/getPublic(PageList|ById)$/, [...everyone, VISITOR]],
  [/^\/show\/(add|getOwnPageList|getOwnById|withdraw)$/, ['admin', 'tenant1', 'tenant2']],
  [/^\/show\/(getPageList|getById|audit|export)$/, ['admin', 'service']],
];
