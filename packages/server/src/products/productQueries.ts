import { fromFen, type LoanProduct, type ProductBank } from '@biopark/domain';
import type { Db } from '../db/store.ts';

export const productRows = (db: Db) =>
  db
    .selectFrom('loanProducts as p')
    .innerJoin('productCategories as c', 'c.id', 'p.categoryId')
    .selectAll('p')
    .select('c.name as categoryName');

type ProductRow = Awaited<ReturnType<ReturnType<typeof productRows>['executeTakeFirstOrThrow']>>;

/** The banks in service that offer each of the products. */
async function banksOf(db: Db, productIds: string[]): Promise<(id: string) => ProductBank[]> {
  const links = productIds.length
    ? await db
        .selectFrom('productBanks')
        .innerJoin('banks', 'banks.id', 'productBanks.bankId')
        .select(['productId', 'banks.id', 'banks.name'])
        .where('productId', 'in', productIds)
        .where('banks.available', '=', 1)
        .orderBy('banks.id')
        .execute()
    : [];
  return (productId) =>
    links
      .filter((link) => link.productId === productId)
      .map(({ id, name }) => ({ id, bankName: name }));
}

const toProduct = (row: ProductRow, bankList: ProductBank[]): LoanProduct => ({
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
});

/** The products that can be applied for, each with the banks that would be asked. */
export async function productsOnOffer(db: Db): Promise<LoanProduct[]> {
  const rows = await productRows(db)
    .where('p.available', '=', 1)
    .orderBy('c.sortOrder')
    .orderBy('c.id')
    .orderBy('p.id')
    .execute();
  const banks = await banksOf(
    db,
    rows.map(({ id }) => id),
  );
  return rows.map((row) => toProduct(row, banks(row.id))).filter(({ onOffer }) => onOffer);
}
