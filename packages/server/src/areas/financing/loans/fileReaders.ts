import type { FileReader } from '../../../platform/backend/area.ts';
import { mentions } from '../../../platform/db/queries.ts';
import { UNSUBMITTED } from './forms.ts';
import { decisionsOf, revisionShown } from './loanViews.ts';
import { decisionsVisible, loansVisible, viewerOf, type Viewer } from './viewer.ts';

const isInPaper = async (viewer: Viewer, loanIds: string[], fileId: string) =>
  (await decisionsVisible(viewer)
    .innerJoin('loanPapers', 'loanPapers.decisionId', 'loanDecisions.id')
    .select('loanPapers.id')
    .where('loanId', 'in', loanIds)
    .where(mentions(['loanPapers.fileIds'], fileId))
    .executeTakeFirst()) !== undefined;

/**
 * An applicant's files belong to the company, since its applications share them. Anybody else
 * reads one only through a revision or a paper that they are shown.
 */
export const mayReadApplicantFile: FileReader = async (context, companyId, fileId) => {
  const viewer = await viewerOf(context);
  const loans = await loansVisible(viewer).where('loans.companyId', '=', companyId).execute();
  if (loans.length === 0) return false;
  if (viewer.level === 1) return true;

  const ids = loans.map(({ id }) => id);
  const decisions = await decisionsOf(viewer, ids);
  const holders = await viewer.db
    .selectFrom('loanForms')
    .select(['loanId', 'revision'])
    .where('loanId', 'in', ids)
    .where(mentions(['content'], fileId))
    .execute();
  const isShown = loans.some((loan) => {
    const own = decisions.filter(({ loanId }) => loanId === loan.id);
    const first = viewer.level === 5 ? (loan.firstRevision ?? 1) : 1;
    return holders.some(
      ({ loanId, revision }) =>
        loanId === loan.id &&
        (revision === UNSUBMITTED
          ? loan.createBy === viewer.user.id
          : revision >= first && revision <= revisionShown(viewer, loan, own)),
    );
  });
  return isShown || isInPaper(viewer, ids, fileId);
};

/** A bank's files belong to its decision. */
export const mayReadBankFile: FileReader = async (context, decisionId) => {
  const viewer = await viewerOf(context);
  const own = decisionsVisible(viewer).select('loanId').where('loanDecisions.id', '=', decisionId);
  return (await loansVisible(viewer).where('loans.id', 'in', own).executeTakeFirst()) !== undefined;
};
