import type { Db } from '../../../platform/db/store.ts';
import { loanTitle } from './loanViews.ts';
import type { NamedLoan } from './viewer.ts';

/** Drafts, and applications that have not ended without an offer, whoever may see them. */
export const liveLoans = (db: Db) =>
  db
    .selectFrom('loans')
    .innerJoin('companies', 'companies.id', 'loans.companyId')
    .innerJoin('users', 'users.id', 'loans.createBy')
    .selectAll('loans')
    .select(['companies.name as companyName', 'users.realname as createByName'])
    .where('loans.state', 'not in', [1003, 1005, 1010])
    .orderBy('loans.id');

export async function withDecisions(db: Db, loans: ReturnType<typeof liveLoans>) {
  const decisions = await db
    .selectFrom('loanDecisions')
    .selectAll()
    .where('loanId', 'in', loans.clearSelect().clearOrderBy().select('loans.id'))
    .orderBy('id')
    .execute();
  return (await loans.execute()).map((loan) => ({
    loan,
    decisions: decisions.filter(({ loanId }) => loanId === loan.id),
  }));
}

export const shownAs = (loan: NamedLoan, outcome: string) => ({
  kind: '贷款申请',
  name: `${loan.companyName}，${loan.orderNumber ? loanTitle(loan) : '草稿'}`,
  outcome,
});
