import { workbenchCalls } from '@biopark/domain/internal';
import { idsSchema, messageQuerySchema } from '@biopark/domain/internal/schemas';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { listOf } from '../../../platform/db/queries.ts';

/** The first reading is the one that counts, so a read message is left as it is. */
const markingRead = ({ db, user, now }: Context) =>
  db
    .updateTable('messages')
    .set({ readAt: now.toISOString() })
    .where('userId', '=', user.id)
    .where('readAt', 'is', null);

export const inboxHandlers = [
  handle(workbenchCalls.messages, {
    title: '消息列表',
    access: 'user',
    input: messageQuerySchema,
    run({ db, user }, { state, ...paging }) {
      let query = db
        .selectFrom('messages')
        .select(['id', 'title', 'body', 'link', 'createdAt as createTime', 'readAt as readTime'])
        .where('userId', '=', user.id)
        .orderBy('id', 'desc');
      if (state) query = query.where('readAt', state === 'unread' ? 'is' : 'is not', null);
      return listOf(query, paging, (message) => message);
    },
  }),
  handle(workbenchCalls.markRead, {
    title: '阅读消息',
    access: 'user',
    afterMoveOut: true,
    input: idsSchema('阅读'),
    async run(context, { ids }) {
      const read = await markingRead(context).where('id', 'in', ids).returning('id').execute();
      return { done: read.map(({ id }) => id), skipped: [] };
    },
  }),
  handle(workbenchCalls.markAllRead, {
    title: '全部标为已读',
    access: 'user',
    afterMoveOut: true,
    run: async (context) => void (await markingRead(context).execute()),
  }),
];
