import { fromFen, type LoanProduct } from '@biopark/domain/internal';
import { rowById } from '../../../platform/backend/refusal.ts';
import type { Db } from '../../../platform/db/store.ts';

/** In the order in which tenants see them. */
export const productRows = (db: Db) =>
  db
    .selectFrom('loanProducts as p')
    .innerJoin('productCategories as c', 'c.id', 'p.categoryId')
    .selectAll('p')
    .select('c.name as categoryName')
    .orderBy('p.available', 'desc')
    .orderBy('c.sortOrder')
    .orderBy('c.id')
    .orderBy('p.id');

export const productRow = (db: Db, id: string) => rowById(productRows(db), id, '产品', 'p.id');

type ProductRow = Awaited<ReturnType<typeof productRow>>;

/** The banks of some products, retired ones too. */
export const bankLinksOf = async (db: Db, products: readonly { id: string }[]) =>
  products.length === 0
    ? []
    : db
        .selectFrom('productBanks')
        .innerJoin('banks', 'banks.id', 'productBanks.bankId')
        .select(['productId', 'bankId', 'banks.name', 'banks.available'])
        .where(
          'productId',
          'in',
          products.map(({ id }) => id),
        )
        .orderBy('banks.id')
        .execute();

export function toProduct(
  row: ProductRow,
  links: Awaited<ReturnType<typeof bankLinksOf>>,
): LoanProduct {
  const bankList = links
    .filter(({ productId, available }) => productId === row.id && available === 1)
    .map(({ bankId, name }) => ({ id: bankId, bankName: name }));
  return {
    id: row.id,
    productName: row.productName,
    categoryId: row.categoryId,
    categoryName: row.categoryName,
    summary: row.summary,
    minAmount: fromFen(row.minAmountFen, '万元'),
    maxAmount: fromFen(row.maxAmountFen, '万元'),
    minRate: row.minRate,
    maxRate: row.maxRate,
    maxTermMonths: row.maxTermMonths,
    guarantee: row.guarantee,
    conditions: row.conditions,
    materials: row.materials,
    bankList,
    onOffer: row.available === 1 && bankList.length > 0,
  };
}

export async function productById(db: Db, id: string): Promise<LoanProduct> {
  const row = await productRow(db, id);
  return toProduct(row, await bankLinksOf(db, [row]));
}

/** The products that can be applied for, each with the banks that would be asked. */
export async function productsOnOffer(db: Db): Promise<LoanProduct[]> {
  const rows = await productRows(db).where('p.available', '=', 1).execute();
  const links = await bankLinksOf(db, rows);
  return rows.map((row) => toProduct(row, links)).filter(({ onOffer }) => onOffer);
}
