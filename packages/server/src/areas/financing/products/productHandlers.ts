import { productCalls as calls, toFen, type NewLoanProduct } from '@biopark/domain/internal';
import {
  loanProductEditSchema,
  managedProductQuerySchema,
  newLoanProductSchema,
  retirementQuerySchema,
} from '@biopark/domain/internal/schemas';
import { freeName } from '../../../platform/backend/editableList.ts';
import { foresee } from '../../../platform/backend/events.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { checkVersion, invalidFields } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { contains, countOf, insertAll, rowsOfPage } from '../../../platform/db/queries.ts';
import { insertRow, revise } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { recordChange, retire, retirementOf } from './offerChanges.ts';
import { bankLinksOf, productById, productRow, productRows, toProduct } from './productQueries.ts';
import { productIsReferredTo } from './references.ts';

async function columnsOf(db: Db, id: string, product: NewLoanProduct) {
  const { productName, categoryId, summary, minRate, maxRate, maxTermMonths } = product;
  if (!(await countOf(db.selectFrom('productCategories').where('id', '=', categoryId))))
    throw invalidFields({ categoryId: '该分类已被删除，请重新选择' });
  const { nameKey } = await freeName(db.selectFrom('loanProducts'), id, productName, {
    productName: '已有同名产品',
  });
  return {
    productName,
    nameKey,
    categoryId,
    summary,
    minAmountFen: toFen(product.minAmount, '万元'),
    maxAmountFen: toFen(product.maxAmount, '万元'),
    minRate,
    maxRate,
    maxTermMonths,
    guarantee: product.guarantee,
    conditions: product.conditions,
    materials: product.materials ?? null,
    available: product.available ? (1 as const) : (0 as const),
  };
}

async function setBanks(db: Db, productId: string, { bankIds, available }: NewLoanProduct) {
  const banks = await db.selectFrom('banks').selectAll().where('id', 'in', bankIds).execute();
  if (banks.length < new Set(bankIds).size)
    throw invalidFields({ bankIds: '部分银行已被删除，请取消勾选' });
  if (available && !banks.some((bank) => bank.available === 1))
    throw invalidFields({ bankIds: '上架的产品至少需要一家合作中的银行' });
  await db.deleteFrom('productBanks').where('productId', '=', productId).execute();
  await insertAll(
    db,
    'productBanks',
    banks.map(({ id }) => ({ productId, bankId: id })),
  );
}

export const productHandlers = [
  handle(calls.foreseeRetirement, {
    title: '下架产品或停用银行的影响',
    access: 'products.manage',
    input: retirementQuerySchema,
    run: async (context, what) =>
      foresee(context, 'productsRetired', await retirementOf(context.db, what)),
  }),
  handle(calls.managed, {
    title: '金融产品管理列表',
    sorts: [
      'productName',
      'categoryName',
      'maxAmount',
      'minRate',
      'maxTermMonths',
      'followerNum',
      { state: ({ available, onOffer }) => Number(available) + Number(onOffer) },
    ],
    access: 'products.manage',
    input: managedProductQuerySchema,
    async run({ db }, { name, categoryId, available, ...paging }) {
      let query = productRows(db).select((eb) =>
        eb
          .selectFrom('productFollows')
          .select(({ fn }) => fn.countAll().as('followerNum'))
          .whereRef('productId', '=', 'p.id')
          .as('followerNum'),
      );
      if (name) query = query.where(contains('p.nameKey', name));
      if (categoryId) query = query.where('p.categoryId', '=', categoryId);
      if (available) query = query.where('p.available', '=', available === '1' ? 1 : 0);
      const rows = await rowsOfPage(query, paging);
      const links = await bankLinksOf(db, rows);
      return {
        total: await countOf(query),
        list: rows.map((row) => ({
          ...toProduct(row, links),
          bankIds: links.filter((link) => link.productId === row.id).map(({ bankId }) => bankId),
          available: row.available === 1,
          followerNum: Number(row.followerNum),
          version: row.version,
        })),
      };
    },
  }),

  handle(calls.add, {
    title: '新增金融产品',
    access: 'products.manage',
    input: newLoanProductSchema,
    async run({ db, now, log }, product) {
      const id = newId(now);
      await insertRow(db, 'loanProducts', {
        ...(await columnsOf(db, id, product)),
        id,
        createdAt: now.toISOString(),
      });
      await setBanks(db, id, product);
      log({ subject: 'product', subjectId: id, note: product.productName });
      return { id };
    },
  }),

  handle(calls.edit, {
    title: '编辑金融产品',
    access: 'products.manage',
    input: loanProductEditSchema,
    async run(context, { id, version, ...product }) {
      const { db } = context;
      const stored = await productRow(db, id);
      checkVersion('该产品', stored.version, version);
      const before = await productById(db, id);
      await revise(db, 'loanProducts', id, await columnsOf(db, id, product));
      await setBanks(db, id, product);
      await recordChange(context, before, await productById(db, id));
      if (stored.available && !product.available) await retire(context, { productId: id });
      for (const bank of before.bankList)
        if (!product.bankIds.includes(bank.id))
          await retire(context, { productId: id, bankId: bank.id });
    },
  }),

  handle(calls.delete, {
    title: '删除金融产品',
    access: 'products.manage',
    async run(context, { id }) {
      const { db } = context;
      const before = await productById(db, id);
      const retired = await productIsReferredTo(db, id);
      await recordChange(context, before, retired ? { ...before, onOffer: false } : null);
      if (retired) {
        const { available } = await productRow(db, id);
        await db
          .updateTable('loanProducts')
          .set((eb) => ({ available: 0, version: eb('version', '+', 1) }))
          .where('id', '=', id)
          .execute();
        if (available) await retire(context, { productId: id });
      } else {
        await db.deleteFrom('productFollows').where('productId', '=', id).execute();
        await db.deleteFrom('productBanks').where('productId', '=', id).execute();
        await db.deleteFrom('loanProducts').where('id', '=', id).execute();
      }
      return { retired };
    },
  }),
];
