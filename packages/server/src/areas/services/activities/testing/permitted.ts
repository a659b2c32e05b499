import { anyUser } from '../../../../testing/callers.ts';

const reviewers = ['admin', 'service'];

export const permitted = [
  [/^\/eventPromotion\/(getPageList|eventExport|audit)$/, reviewers],
  [
    /^\/eventPromotion\/(getOwnPageList|getById|add|callOff|getApplyPageList|export)$/,
    [...reviewers, 'editor', 'tenant1', 'tenant2'],
  ],
  [/^\/eventPromotion\/(getPublishedPageList|getPublishedById|apply|cancelApply)$/, anyUser],
  [/^\/eventPromotion\/exportWithIdcard$/, ['admin']],
];

export const published = ['已发布的活动', '已发布活动的详情'];
