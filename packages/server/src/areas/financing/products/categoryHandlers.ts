import { productCategoryCalls as calls } from '@biopark/domain/internal';
import {
  newProductCategorySchema,
  pagingSchema,
  productCategoryEditSchema,
} from '@biopark/domain/internal/schemas';
import { handle } from '../../../platform/backend/handler.ts';
import { checkVersion, found, Refusal } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { listOf } from '../../../platform/db/queries.ts';
import { insertRow, revise } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { freeNameKey } from './productQueries.ts';

const categories = (db: Db) =>
  db
    .selectFrom('productCategories')
    .select(['id', 'name', 'sortOrder', 'version'])
    .select((eb) =>
      eb
        .selectFrom('loanProducts')
        .select(({ fn }) => fn.countAll().as('productNum'))
        .whereRef('categoryId', '=', 'productCategories.id')
        .as('productNum'),
    );

const categoryById = async (db: Db, id: string) =>
  found(await categories(db).where('id', '=', id).executeTakeFirst(), '分类');

export const productCategoryHandlers = [
  handle(calls.list, {
    title: '金融产品分类列表',
    access: 'products.manage',
    input: pagingSchema,
    run: ({ db }, paging) =>
      listOf(categories(db).orderBy('sortOrder').orderBy('id'), paging, (row) => ({
        ...row,
        productNum: Number(row.productNum),
      })),
  }),

  handle(calls.add, {
    title: '新增金融产品分类',
    access: 'products.manage',
    input: newProductCategorySchema,
    async run({ db, now, log }, category) {
      const id = newId(now);
      const nameKey = await freeNameKey(db, 'productCategories', category.name, id);
      await insertRow(db, 'productCategories', { ...category, id, nameKey });
      log({ subject: 'category', subjectId: id, note: category.name });
      return { id };
    },
  }),

  handle(calls.edit, {
    title: '编辑金融产品分类',
    access: 'products.manage',
    input: productCategoryEditSchema,
    async run({ db, log }, { id, version, ...category }) {
      checkVersion('该分类', (await categoryById(db, id)).version, version);
      const nameKey = await freeNameKey(db, 'productCategories', category.name, id);
      await revise(db, 'productCategories', id, { ...category, nameKey });
      log({ subject: 'category', subjectId: id, note: category.name });
    },
  }),

  handle(calls.delete, {
    title: '删除金融产品分类',
    access: 'products.manage',
    async run({ db, log }, { id }) {
      const { name, productNum } = await categoryById(db, id);
      if (Number(productNum) > 0)
        throw new Refusal('conflict', `该分类下还有${productNum}个产品，请先将它们改到其他分类`);
      await db.deleteFrom('productCategories').where('id', '=', id).execute();
      log({ subject: 'category', subjectId: id, note: name });
    },
  }),
];
