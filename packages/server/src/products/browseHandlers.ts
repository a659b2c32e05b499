import { productCalls } from '@biopark/domain';
import { noInputSchema } from '@biopark/domain/schemas';
import { handle } from '../backend/handler.ts';
import { productsOnOffer } from './productQueries.ts';

export const browseHandlers = [
  handle(productCalls.list, {
    title: '在售金融产品',
    access: 'user',
    input: noInputSchema,
    async run({ db, user }) {
      const follows = await db
        .selectFrom('productFollows')
        .select('productId')
        .where('userId', '=', user.id)
        .execute();
      const followed = new Set(follows.map(({ productId }) => productId));
      return (await productsOnOffer(db)).map((product) => ({
        ...product,
        followed: followed.has(product.id),
      }));
    },
  }),

  handle(productCalls.publicList, {
    title: '网站上的金融产品',
    access: 'public',
    input: noInputSchema,
    run: ({ db }) => productsOnOffer(db),
  }),
];
