import { productTermsText, type LoanProduct, type RetirementQuery } from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { announce, type ParkEvents } from '../../../platform/backend/events.ts';
import { rowById } from '../../../platform/backend/refusal.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { productById, productRow } from './productQueries.ts';

const offerOf = (product: LoanProduct) => (product.onOffer ? productTermsText(product) : '已下架');

/** Logs a change, and tells the followers if it touches the amount, rate, term or listing. */
export async function recordChange(
  context: Context,
  before: LoanProduct,
  after: LoanProduct | null,
) {
  const about = { subject: 'product', subjectId: before.id } as const;
  const body = `${(after ?? before).productName}：${after ? offerOf(after) : '已删除'}`;
  context.log({ ...about, note: body });
  if (after ? offerOf(after) === offerOf(before) : !before.onOffer) return;
  const followers = await context.db
    .selectFrom('productFollows')
    .select('userId')
    .where('productId', '=', before.id)
    .execute();
  await notify(
    context,
    followers.map(({ userId }) => userId),
    {
      ...about,
      title: '您关注的金融产品有变动',
      body,
      link: after ? `/FinancialDetails/${after.id}` : '/Financial',
    },
  );
}

const productIdsOf = async (db: Db, bankId: string) =>
  (
    await db
      .selectFrom('productBanks')
      .select('productId')
      .where('bankId', '=', bankId)
      .orderBy('productId')
      .execute()
  ).map(({ productId }) => productId);

export async function retirementOf(
  db: Db,
  { productId, bankId }: RetirementQuery,
): Promise<ParkEvents['productsRetired']> {
  if (!bankId) {
    const { id, productName } = await productRow(db, productId ?? '');
    return { productIds: [id], bankId: null, cause: `“${productName}”已下架` };
  }
  const { name } = await rowById(db.selectFrom('banks').select('name'), bankId, '银行');
  if (!productId)
    return { productIds: await productIdsOf(db, bankId), bankId, cause: `${name}已停止合作` };
  const { productName } = await productRow(db, productId);
  return { productIds: [productId], bankId, cause: `${name}不再承办“${productName}”` };
}

export const retire = async (context: Context, what: RetirementQuery) =>
  announce(context, 'productsRetired', await retirementOf(context.db, what));

/** Retires a bank or takes it back. Followers hear of a product that leaves or joins the offer with it. */
export async function setBankAvailable(context: Context, bankId: string, available: 0 | 1) {
  const { db } = context;
  const products = [];
  for (const id of await productIdsOf(db, bankId)) products.push(await productById(db, id));
  await updateRow(db, 'banks', bankId, { available });
  for (const before of products) {
    const after = await productById(db, before.id);
    if (after.onOffer !== before.onOffer) await recordChange(context, before, after);
  }
  if (!available) await retire(context, { bankId });
}
