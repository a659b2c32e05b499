import {
  parkDate,
  type LoanDraft,
  type LoanForm,
  type LoanRef,
  type WireLoanForm,
} from '@biopark/domain/internal';
import { companyFor } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { acrossCompanies } from '../../../platform/db/companyTables.ts';
import { newId } from '../../../platform/db/ids.ts';
import { insertRow, updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import {
  banksOffering,
  checkedForm,
  columnsOf,
  dropUnsubmitted,
  formAt,
  mergeForm,
  productsNamed,
  storeChoices,
  storeForm,
  UNSUBMITTED,
} from './forms.ts';
import { openFor, takeLoanStep } from './steps.ts';
import type { LoanRecord } from './tables.ts';

type Sent = WireLoanForm & { companyId?: string; page?: number };

async function insertDraft(
  { db, now, user }: Context,
  companyId: string,
  form: LoanForm,
  start: Partial<Pick<LoanRecord, 'copiedFrom' | 'page'>>,
): Promise<LoanDraft> {
  const id = newId(now);
  await insertRow(db, 'loans', {
    id,
    companyId,
    createBy: user.id,
    ...start,
    state: 1000,
    revision: UNSUBMITTED,
    version: 1,
    searchKey: '',
    debtFen: 0,
    equityFen: 0,
    firstRequests: '[]',
    createdAt: now.toISOString(),
    updatedAt: now.toISOString(),
  });
  await storeForm(db, id, UNSUBMITTED, form);
  await storeChoices(db, id, form.productIds);
  return { baseId: id, version: 1 };
}

export async function startDraft(context: Context, sent: Sent): Promise<LoanDraft> {
  const { id } = await companyFor(context, sent.companyId);
  return insertDraft(context, id, await mergeForm(context, id, {}, sent), { page: sent.page });
}

async function openEdit(context: Context, sent: Sent & LoanRef & { version?: number }) {
  const open = await openFor(context, sent.baseId, 'edit');
  const { id, companyId, revision, version } = open.loan;
  if (version !== sent.version)
    throw new Refusal('conflict', '这份申请已在另一个窗口修改', { storedVersion: version });
  const base = await formAt(context.db, id, UNSUBMITTED, revision);
  return { ...open, typed: await mergeForm(context, companyId, base, sent) };
}

/** After a return the reviewers go on seeing the submitted form, until the new one is submitted. */
export async function saveDraft(
  context: Context,
  sent: Sent & LoanRef & { version?: number },
): Promise<LoanDraft> {
  const { db, now } = context;
  const { loan, typed } = await openEdit(context, sent);
  const isDraft = loan.state === 1000;
  const version = loan.version + 1;
  await storeForm(db, loan.id, UNSUBMITTED, typed);
  if (isDraft) await storeChoices(db, loan.id, typed.productIds);
  await updateRow(db, 'loans', loan.id, {
    version,
    page: sent.page,
    ...(isDraft && { updatedAt: now.toISOString() }),
  });
  return { baseId: loan.id, version };
}

async function checkOnOffer(db: Db, productIds: string[]): Promise<void> {
  const products = await productsNamed(db, productIds);
  const offered = await banksOffering(db, productIds);
  for (const id of productIds) {
    const product = products.find(({ productId }) => productId === id);
    if (!product?.available || !offered.some(({ productId }) => productId === id))
      throw invalidFields({
        productIds: `${product ? `“${product.productName}”` : '所选产品'}已下架，请重新选择`,
      });
  }
}

export const orderPrefix = (at: Date): string => `DK${parkDate(at).replaceAll('-', '')}`;

async function nextOrderNumber({ db, now }: Context): Promise<string> {
  const prefix = orderPrefix(now);
  const last = await acrossCompanies(db)
    .selectFrom('loans')
    .select('orderNumber')
    .where('orderNumber', '>', prefix)
    .where('orderNumber', '<=', `${prefix}9999`)
    .orderBy('orderNumber', 'desc')
    .limit(1)
    .executeTakeFirst();
  return prefix + String(Number(last?.orderNumber?.slice(prefix.length) ?? 0) + 1).padStart(4, '0');
}

export async function submitLoan(context: Context, sent: Sent & LoanDraft): Promise<LoanRef> {
  const { db, now } = context;
  const open = await openEdit(context, sent);
  const { loan } = open;
  await companyFor(context, loan.companyId);
  const form = checkedForm(context, open.typed);
  await checkOnOffer(db, form.productIds);

  const step = loan.state === 1000 ? 'submit' : 'resubmit';
  const orderNumber = loan.orderNumber ?? (await nextOrderNumber(context));
  const submittedAt = loan.submittedAt ?? now.toISOString();
  const revision = loan.revision + 1;
  await storeForm(db, loan.id, revision, form);
  await dropUnsubmitted(db, loan.id);
  await storeChoices(db, loan.id, form.productIds);
  await takeLoanStep(context, open, step, {
    ...columnsOf(orderNumber, form),
    orderNumber,
    revision,
    version: loan.version + 1,
    page: null,
    createdAt: submittedAt,
    submittedAt,
  });
  return { baseId: loan.id };
}

export async function discardDraft(context: Context, { baseId }: LoanRef): Promise<void> {
  const { db } = context;
  await openFor(context, baseId, 'discard');
  await dropUnsubmitted(db, baseId);
  await storeChoices(db, baseId, []);
  await db.deleteFrom('loans').where('id', '=', baseId).execute();
}

/** The old application and its decisions stay as they are. */
export async function copyLoan(context: Context, { baseId }: LoanRef): Promise<LoanRef> {
  const { loan } = await openFor(context, baseId, 'copy');
  await companyFor(context, loan.companyId);
  const form = await formAt(context.db, baseId, loan.revision);
  const draft = await insertDraft(context, loan.companyId, form, { copiedFrom: loan.orderNumber });
  context.log({ subject: 'loan', subjectId: draft.baseId, note: `原订单 ${loan.orderNumber}` });
  return { baseId: draft.baseId };
}
