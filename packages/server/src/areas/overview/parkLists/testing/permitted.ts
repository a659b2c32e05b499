import { anyUser } from '../../../../testing/callers.ts';

export const permitted = [
  [/^\/parkList\/all$/, anyUser],
  [/^\/parkList\/(entries|add|rename|setRetired|move|delete)$/, ['admin']],
];
