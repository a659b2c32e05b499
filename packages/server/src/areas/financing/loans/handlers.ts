import {
  loanAmountAsked,
  loanCalls as calls,
  type Loan,
  type LoanDetailQuery,
  type WireLoanQuery,
} from '@biopark/domain/internal';
import { loanSchemas as schemas } from '@biopark/domain/internal/schemas';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import type { Sorts } from '../../../platform/backend/sorting.ts';
import { countOf, rowsOfPage } from '../../../platform/db/queries.ts';
import { copyLoan, discardDraft, saveDraft, startDraft, submitLoan } from './drafting.ts';
import { exportLoans } from './exportLoans.ts';
import {
  acceptOffer,
  addAfterLoanFiles,
  supplementLoan,
  transferLoan,
  withdrawLoan,
} from './followUp.ts';
import { decisionsIn, loanDetail } from './loanDetail.ts';
import { toLoans } from './loanViews.ts';
import { amendOffer, firstCheck, secondCheck } from './reviewing.ts';
import { openFor } from './steps.ts';
import { applicantsOf, loansMatching, viewerOf } from './viewer.ts';

const REVIEWERS = ['loans.firstReview', 'loans.bankReview'] as const;
const READERS = ['loans.apply', 'loans.view', ...REVIEWERS] as const;
const fileViewUrl = '/form/view/';

async function list(context: Context, query: WireLoanQuery) {
  const { pageNumber: pageNum = 1, pageSize = 10 } = query;
  const viewer = await viewerOf(context);
  const matching = loansMatching(viewer, query);
  const rows = await toLoans(viewer, await rowsOfPage(matching, { pageNum, pageSize }));
  return { rows, total: await countOf(matching), fileViewUrl };
}

const detailOf = async (context: Context, query: LoanDetailQuery) =>
  loanDetail(await viewerOf(context), query);

const detail = async (context: Context, query: LoanDetailQuery) => ({
  detail: await detailOf(context, query),
  fileViewUrl,
});

async function prefill({ db, onlyCompany }: Context, { companyId }: { companyId?: string }) {
  const company = await db
    .selectFrom('companies')
    .select(['name', 'creditCode'])
    .where('id', '=', onlyCompany ?? companyId ?? '')
    .executeTakeFirst();
  return company && { enterpriseName: company.name, uscc: company.creditCode ?? '' };
}

const sorts: Sorts<Loan> = [
  'orderNumber',
  'enterpriseName',
  'createByName',
  'actualControllerName',
  'checkState',
  { amounts: loanAmountAsked },
];

const readHandlers = [
  handle(calls.list, {
    title: '贷款申请列表',
    sorts,
    access: READERS,
    input: schemas.query,
    run: list,
  }),
  handle(calls.detail, {
    title: '贷款申请详情',
    access: READERS,
    input: schemas.detail,
    run: detail,
  }),
  handle(calls.export, {
    title: '导出贷款申请',
    access: READERS,
    input: schemas.export,
    run: exportLoans,
  }),
  handle(calls.timeline, {
    title: '贷款申请办理记录',
    access: READERS,
    input: schemas.ref,
    run: async (context, ref) => (await detailOf(context, ref)).timeline,
  }),
  handle(calls.decisions, {
    title: '贷款申请的各银行审批',
    access: READERS,
    input: schemas.ref,
    run: async (context, ref) => decisionsIn(await detailOf(context, ref)),
  }),
  handle(calls.afterLoanFiles, {
    title: '贷后资料',
    access: READERS,
    input: schemas.ref,
    run: async (context, ref) =>
      (await detailOf(context, ref)).papers.filter(({ kind }) => kind === 'afterLoan'),
  }),
  handle(calls.power, {
    title: '贷款审核权限',
    access: READERS,
    async run(context) {
      const { level, bank } = await viewerOf(context);
      return { qryCheckListPower: level, bankName: bank?.name ?? null };
    },
  }),
  handle(calls.checkList, {
    title: '贷款审核列表',
    sorts,
    access: REVIEWERS,
    input: schemas.query,
    run: list,
  }),
  handle(calls.checkDetail, {
    title: '贷款审核详情',
    access: REVIEWERS,
    input: schemas.detail,
    run: detail,
  }),
];

const access = 'loans.apply';

const applicantHandlers = [
  handle(calls.prefill, {
    title: '贷款申请的企业信息',
    access,
    input: schemas.company,
    run: prefill,
  }),
  handle(calls.saveDraft, {
    title: '保存贷款申请草稿',
    access,
    input: schemas.draft,
    // The wizard saves after every pause in typing.
    unlogged: true,
    run: (context, { baseId, ...sent }) =>
      baseId ? saveDraft(context, { ...sent, baseId }) : startDraft(context, sent),
  }),
  handle(calls.add, {
    title: '新增贷款申请',
    access,
    input: schemas.add,
    run: async (context, sent) => submitLoan(context, await startDraft(context, sent)),
  }),
  handle(calls.update, { title: '提交贷款申请', access, input: schemas.update, run: submitLoan }),
  handle(calls.discard, {
    title: '删除贷款申请草稿',
    access,
    input: schemas.ref,
    run: discardDraft,
  }),
  handle(calls.withdraw, { title: '撤回贷款申请', access, input: schemas.ref, run: withdrawLoan }),
  handle(calls.copy, { title: '复制贷款申请', access, input: schemas.ref, run: copyLoan }),
  handle(calls.supplement, {
    title: '补充贷款资料',
    access,
    input: schemas.supplement,
    run: supplementLoan,
  }),
  handle(calls.colleagues, {
    title: '可接手贷款申请的同事',
    access,
    input: schemas.ref,
    async run(context, { baseId }) {
      const { loan } = await openFor(context, baseId, 'handOver');
      const people = await applicantsOf(context.db, loan.companyId);
      return people.filter(({ id }) => id !== loan.createBy);
    },
  }),
  handle(calls.transfer, {
    title: '变更贷款经办人',
    access,
    input: schemas.transfer,
    run: transferLoan,
  }),
  handle(calls.accept, { title: '接受授信方案', access, input: schemas.accept, run: acceptOffer }),
];

export const financingHandlers = [
  ...readHandlers,
  ...applicantHandlers,
  handle(calls.firstCheck, {
    title: '贷款初审',
    access: 'loans.firstReview',
    input: schemas.firstCheck,
    run: firstCheck,
  }),
  handle(calls.secondCheck, {
    title: '银行复审',
    access: 'loans.bankReview',
    input: schemas.secondCheck,
    run: secondCheck,
  }),
  handle(calls.amendOffer, {
    title: '更正授信方案',
    access: 'loans.bankReview',
    input: schemas.amendOffer,
    run: amendOffer,
  }),
  handle(calls.addAfterLoanFiles, {
    title: '上传贷后资料',
    access: ['loans.apply', 'loans.bankReview'],
    input: schemas.afterFiles,
    run: addAfterLoanFiles,
  }),
];
