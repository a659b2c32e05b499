import { compareText, preferenceCalls, type SavedView } from '@biopark/domain/internal';
import {
  favouriteSchema,
  listRefSchema,
  savedViewSchema,
  viewRefSchema,
} from '@biopark/domain/internal/schemas';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { insertRow } from '../../../platform/db/rows.ts';

const MOST_VIEWS = 200;
const MOST_FAVOURITES = 30;

const own = { access: 'user', unlogged: true, afterMoveOut: true } as const;

const dropView = ({ db, user }: Context, list: string, name: string) =>
  db
    .deleteFrom('savedViews')
    .where((eb) => eb.and({ userId: user.id, list, name }))
    .execute();

export const preferenceHandlers = [
  handle(preferenceCalls.views, {
    title: '我的视图',
    access: 'user',
    input: listRefSchema,
    async run({ db, user }, { list }) {
      const views = await db
        .selectFrom('savedViews')
        .selectAll()
        .where((eb) => eb.and({ userId: user.id, list }))
        .execute();
      return views
        .sort((a, b) => compareText(a.name, b.name))
        .map(({ name, query, layout }) => ({
          name,
          query: JSON.parse(query) as SavedView['query'],
          layout: JSON.parse(layout) as object,
        }));
    },
  }),

  handle(preferenceCalls.saveView, {
    ...own,
    title: '保存视图',
    input: savedViewSchema,
    async run(context, { list, name, query, layout }) {
      const { db, user } = context;
      await dropView(context, list, name);
      if ((await countOf(db.selectFrom('savedViews').where('userId', '=', user.id))) >= MOST_VIEWS)
        throw invalidFields({ name: `每人最多保存${MOST_VIEWS}个视图，请先删除不用的` });
      await insertRow(db, 'savedViews', {
        userId: user.id,
        list,
        name,
        query: JSON.stringify(query),
        layout: JSON.stringify(layout),
      });
    },
  }),

  handle(preferenceCalls.deleteView, {
    ...own,
    title: '删除视图',
    input: viewRefSchema,
    run: async (context, { list, name }) => void (await dropView(context, list, name)),
  }),

  handle(preferenceCalls.favourites, {
    title: '我的收藏',
    access: 'user',
    async run({ db, user }) {
      const rows = db.selectFrom('favourites').select('path').where('userId', '=', user.id);
      return (await rows.orderBy('createdAt').orderBy('path').execute()).map(({ path }) => path);
    },
  }),

  handle(preferenceCalls.setFavourite, {
    ...own,
    title: '收藏页面',
    input: favouriteSchema,
    async run({ db, now, user }, { path, favourite }) {
      await db
        .deleteFrom('favourites')
        .where((eb) => eb.and({ userId: user.id, path }))
        .execute();
      if (!favourite) return;
      if (
        (await countOf(db.selectFrom('favourites').where('userId', '=', user.id))) >=
        MOST_FAVOURITES
      )
        throw new Refusal('invalid', `最多收藏${MOST_FAVOURITES}个页面，请先取消不用的`);
      await insertRow(db, 'favourites', { userId: user.id, path, createdAt: now.toISOString() });
    },
  }),
];
