import {
  LOAN_BANK_STATES,
  LOAN_FILTER,
  loanSummaries,
  loanTransitions,
  roles,
  type LoanBankState,
  type LoanPerson,
  type LoanPowerLevel,
  type LoanQuery,
  type LoanState,
  type RoleCode,
} from '@biopark/domain/internal';
import { NO_COMPANY } from '../../../platform/backend/access.ts';
import type { Actor, Context } from '../../../platform/backend/context.ts';
import { rowById } from '../../../platform/backend/refusal.ts';
import { scopedTo } from '../../../platform/db/companyTables.ts';
import { contains } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';
import type { LoanRecord } from './tables.ts';

/** The caller's place in financing. It comes from the session, never from the request. */
export interface Viewer {
  db: Db;
  user: Actor;
  level: LoanPowerLevel;
  /** Only at level 5. */
  bank: { id: string; name: string } | undefined;
}

export type NamedLoan = LoanRecord & { companyName: string; createByName: string };

function levelOf({ permissions }: Actor): LoanPowerLevel {
  if (permissions.includes('loans.firstReview')) return 4;
  if (permissions.includes('loans.bankReview')) return 5;
  return permissions.includes('loans.view') ? 2 : 1;
}

export async function viewerOf({ db, user }: Pick<Context, 'db' | 'user'>): Promise<Viewer> {
  const level = levelOf(user);
  const bank =
    level === 5
      ? await db
          .selectFrom('bankUsers')
          .innerJoin('banks', 'banks.id', 'bankUsers.bankId')
          .select(['banks.id', 'banks.name'])
          .where('userId', '=', user.id)
          .executeTakeFirst()
      : undefined;
  const company = (user.permissions.includes('loans.apply') && user.companyId) || NO_COMPANY;
  return { db: scopedTo(db, level === 1 ? company : null), user, level, bank };
}

/** The decisions that the viewer may know of. */
export function decisionsVisible({ db, level, bank }: Viewer) {
  const all = db.selectFrom('loanDecisions');
  return level === 5 ? all.where('loanDecisions.bankId', '=', bank?.id ?? '') : all;
}

/** The applications that the viewer may know of. Every read starts here. */
export function loansVisible(viewer: Viewer) {
  const { db, user, level } = viewer;
  const all = db
    .selectFrom('loans')
    .innerJoin('companies', 'companies.id', 'loans.companyId')
    .innerJoin('users', 'users.id', 'loans.createBy')
    .selectAll('loans')
    .select(['companies.name as companyName', 'users.realname as createByName']);
  if (level === 5) return all.where('loans.id', 'in', decisionsVisible(viewer).select('loanId'));
  if (level === 1) return all;
  return all.where((eb) => eb('loans.state', '!=', 1000).or('loans.createBy', '=', user.id));
}

export const loanById = (viewer: Viewer, id: string): Promise<NamedLoan> =>
  rowById(loansVisible(viewer), id, '贷款申请', 'loans.id');

function statesOf(code: number, level: LoanPowerLevel): readonly LoanState[] {
  if (code === LOAN_FILTER.mine)
    return level === 1 ? [1006, 1008] : loanTransitions[level === 5 ? 'offer' : 'pass'].from;
  if (code === 1002 && level !== 5) return LOAN_BANK_STATES;
  return (Object.keys(loanSummaries).map(Number) as LoanState[]).filter(
    (state) => state === code || loanSummaries[state] === code,
  );
}

/** Newest first. A bank's filter looks only at its own decisions, or it would reveal the others'. */
export function loansMatching(
  viewer: Viewer,
  { qryCheckState = LOAN_FILTER.all, keyword, companyId }: LoanQuery,
) {
  let query = loansVisible(viewer).orderBy('loans.createdAt', 'desc').orderBy('loans.id', 'desc');
  if (keyword)
    query = query.where((eb) =>
      eb.or([contains('loans.searchKey', keyword), companyNamed('loans.companyId', keyword)]),
    );
  if (companyId) query = query.where('loans.companyId', '=', companyId);
  if (qryCheckState === LOAN_FILTER.all) return query;

  const states = statesOf(qryCheckState, viewer.level);
  if (viewer.level !== 5 || qryCheckState === 1010) return query.where('loans.state', 'in', states);
  const own = decisionsVisible(viewer).where('state', 'in', states as LoanBankState[]);
  return query.where('loans.state', '!=', 1010).where('loans.id', 'in', own.select('loanId'));
}

const APPLYING_ROLES = (Object.keys(roles) as RoleCode[]).filter((code) =>
  roles[code].permissions.includes('loans.apply'),
);

/** The company's present users who may be in charge of an application. */
export const applicantsOf = (db: Db, companyId: string): Promise<LoanPerson[]> =>
  db
    .selectFrom('users')
    .select(['id', 'realname'])
    .where('companyId', '=', companyId)
    .where('active', '=', 1)
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('userRoles')
          .select('role')
          .whereRef('userId', '=', 'users.id')
          .where('role', 'in', APPLYING_ROLES),
      ),
    )
    .orderBy('id')
    .execute();
