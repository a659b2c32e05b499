import {
  loanFileFields,
  loanFormOf,
  matchKey,
  parkDate,
  toFen,
  type LoanForm,
  type WireLoanForm,
} from '@biopark/domain/internal';
import { checkLoanForm } from '@biopark/domain/internal/schemas';
import type { Context } from '../../../platform/backend/context.ts';
import { invalidFields } from '../../../platform/backend/refusal.ts';
import { insertAll } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { attachFiles, storedFiles } from '../../../platform/files/attachments.ts';

/** The revision under which the unsubmitted form is kept. */
export const UNSUBMITTED = 0;

export const yearOf = (now: Date): number => Number(parkDate(now).slice(0, 4));

export const idsIn = (joined: string | undefined): string[] =>
  [...new Set(joined?.split(',').map((id) => id.trim()))].filter(Boolean);

/** The first of the revisions that exists. */
export async function formAt(db: Db, loanId: string, ...revisions: number[]): Promise<LoanForm> {
  const { content } = await db
    .selectFrom('loanForms')
    .select('content')
    .where('loanId', '=', loanId)
    .where('revision', 'in', revisions)
    .orderBy('revision')
    .executeTakeFirstOrThrow();
  return JSON.parse(content) as LoanForm;
}

export async function storeForm(db: Db, loanId: string, revision: number, form: LoanForm) {
  const content = JSON.stringify(form);
  await db
    .insertInto('loanForms')
    .values({ loanId, revision, content })
    .onConflict((conflict) => conflict.columns(['loanId', 'revision']).doUpdateSet({ content }))
    .execute();
}

export const dropUnsubmitted = (db: Db, loanId: string) =>
  db
    .deleteFrom('loanForms')
    .where('loanId', '=', loanId)
    .where('revision', '=', UNSUBMITTED)
    .execute();

/** Lays the fields that were sent over a form. Files become the company's, so that a copy can share them. */
export async function mergeForm(
  context: Context,
  companyId: string,
  base: Partial<LoanForm>,
  sent: WireLoanForm,
): Promise<LoanForm> {
  const given = Object.entries(sent).filter(([, value]) => value !== undefined);
  const merged: Record<string, unknown> = { ...base, ...Object.fromEntries(given) };
  if (sent.productIds !== undefined) merged.productIds = idsIn(sent.productIds);
  for (const name of loanFileFields) {
    const ids = sent[name];
    if (!ids) continue;
    await attachFiles(context, 'loan', companyId, ids);
    merged[name] = await storedFiles(context.db, [...new Set(ids)]);
  }
  return loanFormOf(merged, yearOf(context.now));
}

/** The tidied form, or a refusal that names every fault. */
export function checkedForm({ now }: Context, typed: LoanForm, since = now): LoanForm {
  const { form, problems } = checkLoanForm(typed, yearOf(now), yearOf(since));
  if (problems.length === 0) return form;
  throw invalidFields(Object.fromEntries(problems.map(({ path, message }) => [path, message])));
}

/** What lists and statistics need of a submitted form. */
export const columnsOf = (orderNumber: string | null, form: LoanForm) => ({
  searchKey: matchKey(`${orderNumber}/${form.enterpriseName}`),
  debtFen: toFen(form.intendedFinancingAmountClaims, '万元'),
  equityFen: toFen(form.intendedFinancingAmountStockRight, '万元'),
});

export const productsNamed = async (db: Db, ids: string[]) =>
  ids.length === 0
    ? []
    : db
        .selectFrom('loanProducts')
        .select(['id as productId', 'productName', 'available'])
        .where('id', 'in', ids)
        .execute();

export async function storeChoices(db: Db, loanId: string, productIds: string[]): Promise<void> {
  await db.deleteFrom('loanChoices').where('loanId', '=', loanId).execute();
  const products = await productsNamed(db, productIds);
  await insertAll(
    db,
    'loanChoices',
    products.map(({ productId, productName }) => ({ loanId, productId, productName })),
  );
}

/** Each product with each bank that offers it today. */
export const banksOffering = (db: Db, productIds: string[]) =>
  db
    .selectFrom('productBanks')
    .innerJoin('banks', 'banks.id', 'productBanks.bankId')
    .innerJoin('loanProducts', 'loanProducts.id', 'productBanks.productId')
    .select(['productId', 'productName', 'bankId', 'banks.name as bankName'])
    .where('productId', 'in', productIds)
    .where('banks.available', '=', 1)
    .orderBy('productId')
    .orderBy('bankId')
    .execute();
