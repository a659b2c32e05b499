import { productCalls as calls } from '@biopark/domain/internal';
import { productFollowSchema } from '@biopark/domain/internal/schemas';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { productById, productRow, productsOnOffer } from './productQueries.ts';

async function followedBy({ db, user }: Context): Promise<Set<string>> {
  const follows = db.selectFrom('productFollows').select('productId').where('userId', '=', user.id);
  return new Set((await follows.execute()).map(({ productId }) => productId));
}

export const browseHandlers = [
  handle(calls.list, {
    title: '在售金融产品',
    access: 'user',
    async run(context) {
      const followed = await followedBy(context);
      return (await productsOnOffer(context.db)).map((product) => ({
        ...product,
        followed: followed.has(product.id),
      }));
    },
  }),

  handle(calls.publicList, {
    title: '网站上的金融产品',
    access: 'public',
    run: ({ db }) => productsOnOffer(db),
  }),

  handle(calls.detail, {
    title: '金融产品详情',
    access: 'user',
    run: async (context, { id }) => ({
      ...(await productById(context.db, id)),
      followed: (await followedBy(context)).has(id),
    }),
  }),

  handle(calls.follow, {
    title: '关注金融产品',
    access: 'user',
    input: productFollowSchema,
    async run({ db, user, log }, { id, followed }) {
      const { productName } = await productRow(db, id);
      const follow = { productId: id, userId: user.id };
      await db
        .deleteFrom('productFollows')
        .where((eb) => eb.and(follow))
        .execute();
      if (followed) await db.insertInto('productFollows').values(follow).execute();
      log({ action: followed ? undefined : '取消关注金融产品', note: productName });
    },
  }),

  handle(calls.choices, {
    title: '产品、银行与分类的名称',
    access: 'user',
    run: async ({ db }) => ({
      categories: await db
        .selectFrom('productCategories')
        .select(['id as value', 'name as label'])
        .orderBy('sortOrder')
        .orderBy('id')
        .execute(),
      products: await db
        .selectFrom('loanProducts')
        .select(['id as value', 'productName as label'])
        .orderBy('id')
        .execute(),
      banks: await db
        .selectFrom('banks')
        .select(['id as value', 'name as label'])
        .orderBy('id')
        .execute(),
    }),
  }),

  handle(calls.banks, {
    title: '承办银行名单',
    access: 'user',
    async run({ db }) {
      const banks = await db.selectFrom('banks').selectAll().orderBy('id').execute();
      return banks.map(({ id, name, available }) => ({
        id,
        bankName: name,
        available: available === 1,
      }));
    },
  }),
];
