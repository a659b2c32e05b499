import {
  financeDemandCanBecome,
  financeDemandStateLabels,
  groupDigits,
  toFen,
  type FinanceDemandState,
  type FinanceOutcome,
  type FinanceReferral,
} from '@biopark/domain';
import type { Updateable } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import { checkVersion, invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import type { Tables } from '../../../platform/db/store.ts';
import { followersOf } from '../../../platform/messages/followersOf.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { reviewersOf } from '../products/bankReviewers.ts';
import { productsOnOffer } from '../products/productQueries.ts';
import {
  financeDemandById,
  financeDemandLink,
  summaryOfFinanceDemand,
  type FoundFinanceDemand,
} from './financeDemandQueries.ts';

export const about = (id: string) => ({ subject: 'financeDemand', subjectId: id }) as const;

const sentences = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join('。');

/** Stores a step that the demand's state allows, and gives the demand as it was before. */
async function move(
  context: Context,
  { id, version }: { id: string; version?: number },
  changes: Updateable<Tables['financeDemands']> & { state: FinanceDemandState },
) {
  const row = await financeDemandById(context, id);
  if (!financeDemandCanBecome(row.state, changes.state))
    throw new Refusal(
      'conflict',
      `该需求当前为“${financeDemandStateLabels[row.state]}”，不能执行此操作`,
    );
  if (version) checkVersion('该需求', row.version, version);
  await context.db
    .updateTable('financeDemands')
    .set({ ...changes, version: row.version + 1 })
    .where('id', '=', id)
    .execute();
  return row;
}

export async function tellCompany(
  context: Context,
  row: FoundFinanceDemand,
  title: string,
  news: string,
) {
  await notify(context, await followersOf(context.db, row.submitterId, row.companyId), {
    ...about(row.id),
    title,
    body: sentences(summaryOfFinanceDemand(row), news),
    link: financeDemandLink(row.id),
  });
}

/** Banks have no screen for demands: their reviewers' inboxes carry all they need. */
async function tellBank(context: Context, bankId: string | null, title: string, body: string) {
  if (!bankId) return;
  await notify(context, await reviewersOf(context.db, [bankId]), { title, body });
}

export const describe = (row: FoundFinanceDemand) =>
  `${row.companyName}：${summaryOfFinanceDemand(row)}`;

const releaseBank = (context: Context, row: FoundFinanceDemand) =>
  tellBank(context, row.bankId, '融资需求无需继续跟进', describe(row));

export async function referDemand(context: Context, referral: FinanceReferral): Promise<void> {
  const { productId, bankId, note } = referral;
  const product = (await productsOnOffer(context.db)).find(({ id }) => id === productId);
  if (!product) throw invalidFields({ productId: '该产品已下架，请重新选择' });
  const bank = product.bankList.find(({ id }) => id === bankId);
  if (!bank) throw invalidFields({ bankId: '该银行不承办所选产品' });

  const row = await move(context, referral, {
    state: 'referred',
    referredProductId: productId,
    bankId,
    note: note ?? null,
  });
  const news = sentences(`已推荐给${bank.bankName}的${product.productName}`, note);
  context.log({ ...about(row.id), note: news });
  await tellCompany(context, row, '融资需求已推荐给银行', news);
  if (row.bankId !== bankId) await releaseBank(context, row);
  const contact = `联系人 ${row.contacts} ${row.tel}`;
  const lead = sentences(describe(row), `推荐产品：${product.productName}`, contact);
  await tellBank(context, bankId, '园区推荐了一项融资需求', lead);
}

export async function finishDemand(context: Context, outcome: FinanceOutcome): Promise<void> {
  const { state, fundedAmount, note } = outcome;
  const row = await move(context, outcome, {
    state,
    fundedFen: fundedAmount ? toFen(fundedAmount, '万元') : null,
    note: note ?? null,
  });
  const corrects = row.state === state;
  const news = sentences(fundedAmount && `获得融资 ${groupDigits(fundedAmount)} 万元`, note);
  context.log({
    ...about(row.id),
    action: corrects ? '更正融资金额' : financeDemandStateLabels[state],
    note: news,
  });
  await tellCompany(
    context,
    row,
    corrects ? '融资金额已更正' : `融资需求${financeDemandStateLabels[state]}`,
    news,
  );
}

export async function withdrawDemand(
  context: Context,
  { id }: { id: string },
  note?: string,
): Promise<void> {
  await releaseBank(context, await move(context, { id }, { state: 'withdrawn' }));
  context.log({ ...about(id), action: '撤回融资需求', note });
}
