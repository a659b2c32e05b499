import {
  LOAN_FIXED_FIELDS,
  loanFlow,
  toFen,
  type LoanAcceptance,
  type LoanAfterFiles,
  type LoanDecision,
  type LoanPaper,
  type LoanRef,
  type LoanSupplement,
  type WireLoanForm,
} from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { invalidFields, Refusal, rowById } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { insertRow, updateRow } from '../../../platform/db/rows.ts';
import { attachFiles } from '../../../platform/files/attachments.ts';
import { notify } from '../../../platform/messages/notify.ts';
import {
  checkedForm,
  columnsOf,
  dropUnsubmitted,
  formAt,
  idsIn,
  mergeForm,
  storeForm,
} from './forms.ts';
import { loanLink } from './loanViews.ts';
import { decisionActions } from './permits.ts';
import {
  logOn,
  moveDecision,
  moveLoan,
  openFor,
  openLoan,
  takeLoanStep,
  tellApplicant,
  tellBanks,
  type OpenLoan,
} from './steps.ts';
import { applicantsOf, decisionsVisible, viewerOf } from './viewer.ts';

export async function withdrawLoan(context: Context, { baseId }: LoanRef): Promise<void> {
  await storeWithdrawal(context, await openFor(context, baseId, 'withdraw'));
}

export async function storeWithdrawal(
  context: Context,
  open: Omit<OpenLoan, 'viewer'>,
  reason?: string,
): Promise<void> {
  const { loan, decisions } = open;
  await takeLoanStep(context, open, 'withdraw', {}, reason);
  await dropUnsubmitted(context.db, loan.id);
  const undecided = decisions.filter(({ state }) => state !== 1005);
  await tellBanks(
    context,
    loan,
    undecided,
    reason ? `${reason}，贷款申请已撤回` : '企业撤回了贷款申请',
  );
}

/** Hands an application to a colleague, or without one takes it over from somebody who has left. */
export async function transferLoan(
  context: Context,
  { baseId, userId }: LoanRef & { userId?: string },
): Promise<void> {
  const { db, user } = context;
  const { loan } = await openFor(context, baseId, userId ? 'handOver' : 'takeOver');
  const colleagues = await applicantsOf(db, loan.companyId);
  const next = colleagues.find(({ id }) => id === (userId ?? user.id));
  if (!next) throw invalidFields({ userId: '该同事已不能办理贷款申请，请重新选择' });
  await updateRow(db, 'loans', baseId, { createBy: next.id });

  const about = { subject: 'loan', subjectId: baseId } as const;
  const note = `经办人由${loan.createByName}改为${next.realname}`;
  context.log({ ...about, action: userId ? '转交申请' : '接管申请', note });
  if (userId)
    await notify(context, [userId], {
      ...about,
      title: '有贷款申请转交给您',
      body: note,
      link: loanLink(baseId),
    });
}

async function addPaper(
  { db, now, author }: Context,
  decisionId: string,
  kind: LoanPaper['kind'],
  remark: string | undefined,
  fileIds: string[],
): Promise<void> {
  await insertRow(db, 'loanPapers', {
    id: newId(now),
    decisionId,
    kind,
    remark,
    fileIds: JSON.stringify([...new Set(fileIds)]),
    author: author.realname,
    createdAt: now.toISOString(),
  });
}

/** The changed fields make a new revision for every undecided bank; remark and files reach only the ones answered. */
export async function supplementLoan(
  context: Context,
  sent: WireLoanForm & Omit<LoanSupplement, 'productIds'>,
): Promise<void> {
  const { db } = context;
  const { baseId, bankId, checkRemark, fileIds = [] } = sent;
  const open = await openFor(context, baseId, 'supplement');
  const { loan, decisions } = open;
  const productIds = idsIn(sent.productIds);
  const answered = decisions.filter(
    (decision) =>
      decision.state === 1008 &&
      productIds.includes(decision.productId) &&
      decision.bankId === (bankId ?? decision.bankId),
  );
  if (answered.length === 0) throw new Refusal('conflict', '所选产品没有待补充的资料');

  const before = await formAt(db, baseId, loan.revision);
  const unfixed = { ...sent, ...Object.fromEntries(LOAN_FIXED_FIELDS.map((name) => [name])) };
  const form = checkedForm(
    context,
    await mergeForm(context, loan.companyId, before, unfixed),
    new Date(loan.createdAt),
  );
  if (JSON.stringify(form) !== JSON.stringify(before)) {
    const revision = loan.revision + 1;
    await storeForm(db, baseId, revision, form);
    await moveLoan(context, loan, { revision, ...columnsOf(loan.orderNumber, form) });
  }

  await attachFiles(context, 'loan', loan.companyId, fileIds);
  for (const decision of answered) {
    await moveDecision(context, open, decision, 'supplement');
    await addPaper(context, decision.id, 'supplement', checkRemark, fileIds);
    logOn(context, decision, loanFlow.steps.supplement.action, checkRemark);
  }
  await tellBanks(context, loan, answered, '企业已补充贷款资料');
}

export async function openDecision(
  context: Context,
  id: string,
  action: LoanDecision['actions'][number],
  refusal: string,
) {
  const visible = decisionsVisible(await viewerOf(context)).selectAll();
  // The same words as for the application, which may be another company's.
  const decision = await rowById(visible, id, '贷款申请');
  const { viewer, loan } = await openLoan(context, decision.loanId);
  if (!decisionActions(viewer, loan, decision).includes(action))
    throw new Refusal('conflict', refusal);
  return { viewer, loan, decision };
}

export async function acceptOffer(context: Context, { decisionId, offer }: LoanAcceptance) {
  const refusal = '只有经办人可以接受授信方案，且只能接受一次';
  const { loan, decision } = await openDecision(context, decisionId, 'accept', refusal);
  const asRead =
    !offer ||
    (toFen(offer.creditAmount, '万元') === decision.creditFen &&
      Number(offer.interestRate) === Number(decision.interestRate) &&
      offer.term === decision.termMonths);
  if (!asRead) throw new Refusal('conflict', '银行已更正授信方案，请查看新的方案后再接受');
  const at = context.now.toISOString();
  await updateRow(context.db, 'loanDecisions', decisionId, { acceptedAt: at, updatedAt: at });
  logOn(context, decision, '授信方案被接受');
  await tellBanks(context, loan, [decision], '企业接受了授信方案');
}

export async function addAfterLoanFiles(
  context: Context,
  { decisionId, fileIds, remark }: LoanAfterFiles,
): Promise<void> {
  const refusal = '银行同意授信后才能上传贷后资料';
  const { viewer, loan, decision } = await openDecision(context, decisionId, 'addFiles', refusal);
  if (viewer.level === 5) await attachFiles(context, 'loanDecision', decisionId, fileIds);
  else await attachFiles(context, 'loan', loan.companyId, fileIds);
  await addPaper(context, decisionId, 'afterLoan', remark, fileIds);
  logOn(context, decision, '新增贷后资料', remark);
  if (viewer.level === 5)
    await tellApplicant(context, loan, `${decision.bankName}上传了贷后资料`, remark);
  else await tellBanks(context, loan, [decision], '企业上传了贷后资料');
}
