import { anyUser } from '../../testing/callers.ts';

export const permitted = [
  [/^\/company\/(settle|provider)\/(getPageList|getById|audit)$/, ['admin', 'service']],
  [/^\/company\/(settle|provider)\/(apply|mine)$/, anyUser],
  [/^\/supplier\/(getPageList|getById)$/, anyUser],
  [/^\/supplier\/(suspend|restore)$/, ['admin', 'service']],
];
