import { advanceLoan } from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import type { FollowUp, Reactions } from '../../../platform/backend/events.ts';
import { MOVED_OUT } from '../../../platform/bookings/lapses.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { holdersOf } from '../../../platform/directory/holdersOf.ts';
import { companyContacts, notify } from '../../../platform/messages/notify.ts';
import { reviewersOf } from '../products/bankReviewers.ts';
import { storeWithdrawal } from './followUp.ts';
import { formAt, storeForm, UNSUBMITTED } from './forms.ts';
import { loanLink } from './loanViews.ts';
import { liveLoans, shownAs, withDecisions } from './openLoans.ts';
import { progressOf } from './permits.ts';
import { followRetirement } from './retirement.ts';
import { tellApplicant, tellBanks } from './steps.ts';
import { applicantsOf, type NamedLoan } from './viewer.ts';

function askToTakeOver(context: Context, loan: NamedLoan): FollowUp {
  const shown = shownAs(loan, '留在企业，由企业超级管理员接管');
  return {
    shown,
    async apply() {
      const admins = await companyContacts(context.db, loan.companyId);
      await notify(
        context,
        admins.filter((id) => id !== loan.createBy),
        {
          subject: 'loan',
          subjectId: loan.id,
          title: '有贷款申请需要接管',
          body: `${shown.name}。经办人${loan.createByName}已不能办理，请企业超级管理员接管`,
          link: loanLink(loan.id),
        },
      );
    },
  };
}

/** When a bank's last reviewer goes, those who keep the banks hear what is left waiting. */
async function unattendedBank(context: Context, userId: string): Promise<FollowUp[]> {
  const { db } = context;
  const bank = await db
    .selectFrom('bankUsers')
    .innerJoin('banks', 'banks.id', 'bankUsers.bankId')
    .select(['banks.id', 'banks.name'])
    .where('userId', '=', userId)
    .executeTakeFirst();
  if (!bank || (await reviewersOf(db, [bank.id])).length > 0) return [];
  const undecided = db
    .selectFrom('loanDecisions')
    .select('loanId')
    .where('bankId', '=', bank.id)
    .where('state', 'not in', [1004, 1005]);
  const waiting = await countOf(liveLoans(db).where('loans.id', 'in', undecided));
  const outcome = `已无人复审，有 ${waiting} 份申请在等待，请另行指定复审账号`;
  async function apply() {
    const keepers = await holdersOf(db, 'products.manage').execute();
    await notify(
      context,
      keepers.map(({ id }) => id),
      { title: '合作银行无人复审', body: `${bank?.name}${outcome}`, link: '/bankManage' },
    );
  }
  return waiting > 0 ? [{ shown: { kind: '合作银行', name: bank.name, outcome }, apply }] : [];
}

export const financingReactions: Reactions = {
  productsRetired: followRetirement,

  async companyMovedOut(context, { company }) {
    const { db } = context;
    const submitted = liveLoans(db)
      .where('loans.companyId', '=', company.id)
      .where('loans.state', '!=', 1000);
    return (await withDecisions(db, submitted)).map(({ loan, decisions }) =>
      advanceLoan(progressOf(loan, decisions), 'withdraw')
        ? {
            shown: shownAs(loan, decisions.length > 0 ? '撤回，并通知银行' : '撤回'),
            async apply() {
              await storeWithdrawal(context, { loan, decisions }, MOVED_OUT);
              await tellApplicant(context, loan, '贷款申请已撤回', MOVED_OUT);
            },
          }
        : {
            shown: shownAs(loan, '已有授信，记录保留，并通知银行'),
            apply: () =>
              tellBanks(
                context,
                loan,
                decisions.filter(({ state }) => state !== 1005),
                `申请${MOVED_OUT}`,
              ),
          },
    );
  },

  /** Submitted forms never change; the detail points out a name that differs from the register's. */
  async companyRenamed({ db }, { company, formerName }) {
    const unsubmitted = db
      .selectFrom('loanForms')
      .select('loanId')
      .where('revision', '=', UNSUBMITTED);
    const drafts = await liveLoans(db)
      .where('loans.companyId', '=', company.id)
      .where('loans.id', 'in', unsubmitted)
      .execute();
    return drafts.map(({ id }) => ({
      async apply() {
        const form = await formAt(db, id, UNSUBMITTED);
        if (form.enterpriseName === formerName)
          await storeForm(db, id, UNSUBMITTED, { ...form, enterpriseName: company.name });
      },
    }));
  },

  async userLeftCompany(context, { user, companyId }) {
    const loans = await liveLoans(context.db)
      .where('loans.companyId', '=', companyId)
      .where('loans.createBy', '=', user.id)
      .execute();
    return loans.map((loan) => askToTakeOver(context, loan));
  },

  async userAccessChanged(context, { user }) {
    const { db } = context;
    const loans = await liveLoans(db)
      .where('loans.createBy', '=', user.id)
      .whereRef('users.companyId', '=', 'loans.companyId')
      .execute();
    const able = loans[0] ? await applicantsOf(db, loans[0].companyId) : [];
    const orphans = able.some(({ id }) => id === user.id) ? [] : loans;
    return [
      ...orphans.map((loan) => askToTakeOver(context, loan)),
      ...(await unattendedBank(context, user.id)),
    ];
  },
};
