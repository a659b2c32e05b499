import {
  companyPostKindLabels,
  companyPostStateLabels,
  type ApplicationStage,
  type CompanyPostState,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { Area } from '../../../platform/backend/area.ts';
import { under, within } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { labelled } from '../../../platform/db/labelled.ts';
import { countOf } from '../../../platform/db/queries.ts';
import {
  applicationsIn,
  eachRow,
  type ApplicationSource,
} from '../../../platform/workflow/applicationSource.ts';
import { nothingWaiting, waitingIn } from '../../../platform/workflow/waiting.ts';
import { articleHandlers } from './articleHandlers.ts';
import { bannerHandlers } from './bannerHandlers.ts';
import { grantedAmong, isGranted } from './grants.ts';
import { labelHandlers } from './labelHandlers.ts';
import { ownPostHandlers } from './ownPostHandlers.ts';
import {
  kindsUnder,
  ownPostLink,
  POST_COLUMNS,
  postColumns,
  postsMatching,
  postStateOn,
  publishedPosts,
  toPost,
} from './postQueries.ts';
import { postReviewHandlers } from './postReviewHandlers.ts';
import { pushPolicyHandler } from './pushPolicy.ts';
import { contentReactions } from './reactions.ts';
import { siteHandlers } from './siteHandlers.ts';

const stages: Record<CompanyPostState, ApplicationStage> = {
  pending: 'waiting',
  published: 'done',
  rejected: 'refused',
  withdrawn: 'closed',
  expired: 'closed',
};

function submittedPosts(context: Context): ApplicationSource[] {
  const { user, now } = context;
  if (!user.permissions.includes('jobs.post')) return [];
  const own = postsMatching(under(context, 'jobs.post')).where('p.submitterId', '=', user.id);
  return [
    applicationsIn(own, {
      table: 'p',
      submittedAt: 'p.submittedAt',
      kind: sql.raw(labelled('p.kind', Object.entries(companyPostKindLabels))),
      state: postStateOn(now),
      stages,
      labels: companyPostStateLabels,
      details: eachRow((row) => {
        const { id, title, reason } = toPost(row, now);
        return { title, note: reason, link: ownPostLink(id) };
      }),
    }),
  ];
}

export const contentArea: Area = {
  handlers: [
    ...articleHandlers,
    pushPolicyHandler,
    ...labelHandlers,
    ...bannerHandlers,
    ...ownPostHandlers,
    ...postReviewHandlers,
    ...siteHandlers,
  ],
  queues: {
    jobPosts: {
      permission: 'content.edit',
      async waiting(context) {
        const kinds = kindsUnder(await grantedAmong(context, POST_COLUMNS));
        if (kinds.length === 0) return nothingWaiting;
        const posts = postsMatching(context, { state: 'pending' }).where('p.kind', 'in', kinds);
        return waitingIn(posts, 'p.submittedAt', ({ id, title, companyName }) => ({
          id,
          what: title,
          who: companyName,
        }));
      },
    },
  },
  fileReaders: {
    banner: (context) => isGranted(context, 'banners'),
    async article(context, id) {
      const article = await context.db
        .selectFrom('articles')
        .select('columnId')
        .where('id', '=', id)
        .executeTakeFirst();
      return article !== undefined && isGranted(context, article.columnId);
    },
    async jobPost(context, id) {
      const { user } = context;
      const post = await postsMatching(within(context, null))
        .where('p.id', '=', id)
        .executeTakeFirst();
      if (!post) return false;
      const own = user.permissions.includes('jobs.post') && user.companyId === post.companyId;
      return own || isGranted(context, postColumns[post.kind]);
    },
  },
  audiences: {
    article: {
      visitors: async ({ db }, id) =>
        (await countOf(
          db.selectFrom('articles').where((eb) => eb.and({ id, state: 'published' })),
        )) > 0,
    },
    jobPost: {
      visitors: async (context, id) =>
        (await countOf(publishedPosts(context).where('p.id', '=', id))) > 0,
    },
  },
  reactions: contentReactions,
  applications: submittedPosts,
};
