import { productCategoryCalls as calls } from '@biopark/domain/internal';
import { newProductCategorySchema, pagingSchema } from '@biopark/domain/internal/schemas';
import { editableList, freeName } from '../../../platform/backend/editableList.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { Refusal, rowById } from '../../../platform/backend/refusal.ts';
import { listOf } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';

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

const categoryById = (db: Db, id: string) => rowById(categories(db), id, '分类');

export const productCategoryHandlers = [
  handle(calls.list, {
    title: '金融产品分类列表',
    sorts: ['name', 'sortOrder', 'productNum'],
    access: 'products.manage',
    input: pagingSchema,
    run: ({ db }, paging) =>
      listOf(categories(db).orderBy('sortOrder').orderBy('id'), paging, (row) => ({
        ...row,
        productNum: Number(row.productNum),
      })),
  }),

  ...editableList(calls, {
    table: 'productCategories',
    noun: '分类',
    titles: { add: '新增金融产品分类', edit: '编辑金融产品分类' },
    subject: 'category',
    access: 'products.manage',
    schema: newProductCategorySchema,
    columns: async ({ db }, { name, sortOrder }, id) => ({
      sortOrder,
      ...(await freeName(categories(db), id, name, { name: '已有同名分类' })),
    }),
    describe: ({ name }) => name,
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
