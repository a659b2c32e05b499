import type { Context } from '../../../platform/backend/context.ts';
import type { FollowUp, ParkEvents } from '../../../platform/backend/events.ts';
import { holdersOf } from '../../../platform/directory/holdersOf.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { banksOffering } from './forms.ts';
import { loanTitle } from './loanViews.ts';
import { liveLoans, shownAs, withDecisions } from './openLoans.ts';
import { IN_FIRST_ROUND, isUndecided, lostBanksOf, RETIREMENT_STEP } from './productNotices.ts';
import { tellApplicant, tellBanks } from './steps.ts';

const TITLE = '贷款申请的产品有变动';

/** Marks each application that waits on a retired product or bank, and tells both its sides. */
export async function followRetirement(
  context: Context,
  { productIds, bankId, cause }: ParkEvents['productsRetired'],
): Promise<FollowUp[]> {
  if (productIds.length === 0) return [];
  const { db } = context;
  const chosen = db.selectFrom('loanChoices').where('productId', 'in', productIds);
  const choices = await chosen.selectAll().orderBy('productId').execute();
  const others = (await banksOffering(db, productIds)).filter((bank) => bank.bankId !== bankId);
  const loans = await withDecisions(
    db,
    liveLoans(db).where('loans.id', 'in', chosen.select('loanId')),
  );

  return loans.flatMap(({ loan, decisions }): FollowUp[] => {
    const waiting = IN_FIRST_ROUND.includes(loan.state);
    const open = decisions.filter(
      (decision) =>
        isUndecided(decision) &&
        productIds.includes(decision.productId) &&
        (bankId ?? decision.bankId) === decision.bankId,
    );
    if (!waiting && open.length === 0) return [];
    const own = choices.filter(({ loanId }) => loanId === loan.id);

    function fateOf({ productId, productName }: (typeof own)[number]) {
      if (!others.some((bank) => bank.productId === productId))
        return `“${productName}”已没有承办银行，不会送银行审批`;
      if (bankId) return `“${productName}”只送其余银行审批`;
      return loan.state === 1006 ? '重新提交时须改选产品' : '本申请照常办理';
    }
    const outcome = waiting
      ? own.map((choice) => fateOf(choice)).join('；')
      : '已送银行审批，照常办理';

    async function apply() {
      for (const choice of bankId ? own : [])
        await db
          .updateTable('loanChoices')
          .set({ lostBankIds: JSON.stringify([...lostBanksOf(choice), bankId]) })
          .where((eb) => eb.and({ loanId: loan.id, productId: choice.productId }))
          .execute();
      const [about, note] = [
        { subject: 'loan', subjectId: loan.id } as const,
        `${cause}。${outcome}`,
      ];
      context.log({ ...about, action: RETIREMENT_STEP, note });
      await tellApplicant(context, loan, TITLE, note);
      await tellBanks(context, loan, open, `${cause}，已送审的申请请照常办理`);
      const reviewers = await holdersOf(db, 'loans.firstReview').execute();
      await notify(
        context,
        reviewers.map(({ id }) => id),
        {
          ...about,
          title: TITLE,
          body: `${loan.companyName}，${loanTitle(loan)}。${note}`,
          link: `/loansFirstCheck?id=${loan.id}`,
        },
      );
    }
    return [{ shown: shownAs(loan, outcome), apply }];
  });
}
