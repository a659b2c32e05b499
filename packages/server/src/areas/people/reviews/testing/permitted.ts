import { anyUser } from '../../../../testing/callers.ts';

export const permitted = [
  [/^\/company\/(settle|provider)\/(getPageList|getById|audit)$/, ['admin', 'service']],
  [/^\/company\/(settle|provider)\/(apply|mine)$/, anyUser],
  [/^\/company\/settle\/draft\//, anyUser],
  [/^\/supplier\/(getPageList|getById|edit)$/, anyUser],
  [/^\/supplier\/(suspend|restore)$/, ['admin', 'service']],
];

export const published = ['服务商名录', '服务商介绍'];
