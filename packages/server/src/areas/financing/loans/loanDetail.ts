import {
  loanChanges,
  type Loan,
  type LoanChange,
  type LoanDecision,
  type LoanDetail,
  type LoanDetailQuery,
  type LoanForm,
  type LoanPaper,
  type TimelineEntry,
} from '@biopark/domain/internal';
import { found } from '../../../platform/backend/refusal.ts';
import type { Db } from '../../../platform/db/store.ts';
import { storedFiles } from '../../../platform/files/attachments.ts';
import { formAt, productsNamed, UNSUBMITTED } from './forms.ts';
import { textsIn, toLoans } from './loanViews.ts';
import { RETIREMENT_STEP } from './productNotices.ts';
import { loanById, type NamedLoan, type Viewer } from './viewer.ts';

async function papersOf(db: Db, decisionIds: string[]): Promise<LoanPaper[]> {
  if (decisionIds.length === 0) return [];
  const papers = await db
    .selectFrom('loanPapers')
    .selectAll()
    .where('decisionId', 'in', decisionIds)
    .orderBy('id')
    .execute();
  const files = await storedFiles(
    db,
    papers.flatMap(({ fileIds }) => textsIn(fileIds)),
  );
  return papers.map(({ fileIds, createdAt, ...paper }) => ({
    ...paper,
    files: textsIn(fileIds).flatMap((id) => files.find((file) => file.id === id) ?? []),
    createTime: createdAt,
  }));
}

/** A bank's steps are logged under its decision, so that each viewer gets only the banks it may see. */
const timelineWith = (db: Db, loanId: string, decisionIds: string[]): Promise<TimelineEntry[]> =>
  db
    .selectFrom('auditLog')
    .select(['at', 'actorName as actor', 'action', 'note'])
    .where('subject', 'in', ['loan', 'loanDecision'])
    .where('subjectId', 'in', [loanId, ...decisionIds])
    .orderBy('id')
    .execute();

/** Against the revision that was sent back, for as long as the answer awaits review. */
async function changesOf(
  db: Db,
  loan: NamedLoan,
  decisions: LoanDecision[],
  form: LoanForm,
): Promise<LoanChange[] | null> {
  const sentBack =
    loan.state === 1007
      ? [loan.firstRevision]
      : decisions.flatMap(({ bankCheckState, revision }) =>
          bankCheckState === 1009 ? revision : [],
        );
  if (sentBack.length === 0) return null;
  const before = await formAt(db, loan.id, ...sentBack.map(Number));
  const products = await productsNamed(db, [...before.productIds, ...form.productIds]);
  return loanChanges(
    before,
    form,
    (id) => products.find(({ productId }) => productId === id)?.productName ?? '已删除的产品',
  );
}

export const decisionsIn = ({ productList }: Loan): LoanDecision[] =>
  productList.flatMap(({ bankList }) => bankList);

export async function loanDetail(
  viewer: Viewer,
  { baseId, decisionId }: LoanDetailQuery,
): Promise<LoanDetail> {
  const { db } = viewer;
  const record = await loanById(viewer, baseId);
  const loan = found((await toLoans(viewer, [record]))[0], '贷款申请');
  const decisions = decisionsIn(loan);
  const decisionIds = decisions.map(({ id }) => id);
  const snapshot =
    decisionId &&
    found(
      decisions.find(({ id }) => id === decisionId),
      '审批记录',
    );
  const revision = (snapshot && snapshot.revision) || loan.revision;
  const form = await formAt(db, baseId, revision);
  return {
    ...loan,
    ...form,
    productIds: loan.productList.map(({ id }) => id),
    revision,
    checkRemark: record.firstRemark,
    firstAddDataRemark: textsIn(record.firstRequests),
    bankAddDataRemark: decisions.flatMap(({ bankAddDataRemark }) => bankAddDataRemark),
    changes: snapshot ? null : await changesOf(db, record, decisions, form),
    draft: loan.actions.includes('edit')
      ? {
          baseId,
          version: record.version,
          page: record.page ?? undefined,
          form: await formAt(db, baseId, UNSUBMITTED, record.revision),
        }
      : null,
    copiedFrom: record.copiedFrom,
    papers: await papersOf(db, decisionIds),
    // That step may name another bank.
    timeline: (await timelineWith(db, baseId, decisionIds)).filter(
      ({ action }) => viewer.level !== 5 || action !== RETIREMENT_STEP,
    ),
  };
}
