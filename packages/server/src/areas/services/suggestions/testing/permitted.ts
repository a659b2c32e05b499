import { anyUser } from '../../../../testing/callers.ts';

export const permitted = [
  [/^\/(bioSuggestion|suggestion)\/(add|getMyPageList|getById)$/, anyUser],
  [/^\/bioSuggestion\/(getPageList|reply|followUp|export)$/, ['admin', 'service']],
  [/^\/suggestion\/(getPageList|dispose|followUp|updateCategory|export)$/, ['admin', 'service']],
];
