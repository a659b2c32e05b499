import { roadshowCalls as calls } from '@biopark/domain/internal';
import { pagingSchema } from '@biopark/domain/internal/schemas';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { listOf } from '../../../platform/db/queries.ts';
import {
  activityIn,
  contentOf,
  publishedActivities,
  toFacts,
  type Found,
} from '../activities/activityQueries.ts';
import { lineUpOf } from './pitchQueries.ts';

const roadshows = ({ db, now }: WorkContext) => publishedActivities(db, now, { kind: 'roadshow' });

const publicSummaryOf = ({ summary, calledOff }: Found) =>
  calledOff ? `本场路演已取消：${calledOff}` : summary;

export const publicRoadshowHandlers = [
  handle(calls.publicList, {
    title: '网站上的路演',
    access: 'public',
    input: pagingSchema,
    run: (context, paging) =>
      listOf(roadshows(context), paging, (row) => ({
        ...toFacts(row, context.now),
        summary: publicSummaryOf(row),
      })),
  }),

  handle(calls.publicDetail, {
    title: '网站上的路演详情',
    access: 'public',
    async run(context, { id }) {
      const row = await activityIn(roadshows(context), id);
      return {
        ...toFacts(row, context.now),
        summary: publicSummaryOf(row),
        content: await contentOf(context.db, id),
        lineUp: await lineUpOf(context.db, id),
      };
    },
  }),
];
