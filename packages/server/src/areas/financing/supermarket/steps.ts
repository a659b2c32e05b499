import {
  financeDemandFlow,
  financeDemandStateLabels,
  groupDigits,
  toFen,
  type FinanceOutcome,
  type FinanceReferral,
} from '@biopark/domain/internal';
import type { Updateable } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import { checkVersion, invalidFields } from '../../../platform/backend/refusal.ts';
import { revise } from '../../../platform/db/rows.ts';
import type { Tables } from '../../../platform/db/store.ts';
import { followersOf } from '../../../platform/messages/followersOf.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { takeStep } from '../../../platform/workflow/takeStep.ts';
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

const messageOn = async (
  { db }: Context,
  row: FoundFinanceDemand,
  title: string,
  news: string,
) => ({
  to: await followersOf(db, row.submitterId, row.companyId),
  title,
  body: sentences(summaryOfFinanceDemand(row), news),
  link: financeDemandLink(row.id),
});

export async function tellCompany(
  context: Context,
  row: FoundFinanceDemand,
  title: string,
  news: string,
) {
  const { to, ...message } = await messageOn(context, row, title, news);
  await notify(context, to, { ...about(row.id), ...message });
}

interface Move {
  version?: number;
  changes?: Updateable<Tables['financeDemands']>;
  note?: string;
  /** Of the company's message. Without it there is none. */
  title?: string;
}

async function move(
  context: Context,
  row: FoundFinanceDemand,
  step: keyof typeof financeDemandFlow.steps,
  { version = row.version, changes, note, title }: Move,
) {
  const { id, state } = row;
  await takeStep(context, { flow: financeDemandFlow, subject: 'financeDemand', id, state }, step, {
    store(next) {
      checkVersion('该需求', row.version, version);
      return revise(context.db, 'financeDemands', id, { ...changes, state: next });
    },
    note,
    message: title ? await messageOn(context, row, title, note ?? '') : undefined,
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

  const row = await financeDemandById(context, referral.id);
  await move(context, row, 'refer', {
    version: referral.version,
    changes: { referredProductId: productId, bankId, note: note ?? null },
    note: sentences(`已推荐给${bank.bankName}的${product.productName}`, note),
    title: '融资需求已推荐给银行',
  });
  if (row.bankId !== bankId) await releaseBank(context, row);
  const contact = `联系人 ${row.contacts} ${row.tel}`;
  const lead = sentences(describe(row), `推荐产品：${product.productName}`, contact);
  await tellBank(context, bankId, '园区推荐了一项融资需求', lead);
}

export async function finishDemand(context: Context, outcome: FinanceOutcome): Promise<void> {
  const { id, version, state, fundedAmount, note } = outcome;
  const row = await financeDemandById(context, id);
  const step = state === 'closed' ? 'close' : row.state === 'funded' ? 'correct' : 'fund';
  await move(context, row, step, {
    version,
    changes: { fundedFen: fundedAmount ? toFen(fundedAmount, '万元') : null, note: note ?? null },
    note: sentences(fundedAmount && `获得融资 ${groupDigits(fundedAmount)} 万元`, note),
    title: step === 'correct' ? '融资金额已更正' : `融资需求${financeDemandStateLabels[state]}`,
  });
}

export async function withdrawDemand(
  context: Context,
  { id }: { id: string },
  note?: string,
): Promise<void> {
  const row = await financeDemandById(context, id);
  await move(context, row, 'withdraw', { note });
  await releaseBank(context, row);
}
