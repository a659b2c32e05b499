import { anyUser, everyone, VISITOR } from '../../testing/callers.ts';

export const permitted = [
  [/^\/service\/product\/getProductList$/, anyUser],
  [/^\/findFinance\/getProductList$/, [...everyone, VISITOR]],
];
