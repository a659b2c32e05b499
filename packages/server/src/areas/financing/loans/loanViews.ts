import {
  fromFen,
  loanStateOfBanks,
  type Loan,
  type LoanDecision,
  type LoanForm,
  type LoanOffer,
} from '@biopark/domain/internal';
import type { Tables } from '../../../platform/db/store.ts';
import { colleaguesStillThere, decisionActions, loanActions } from './permits.ts';
import { productsToday, type ProductsToday } from './productNotices.ts';
import type { DecisionRecord, LoanRecord } from './tables.ts';
import { decisionsVisible, type NamedLoan, type Viewer } from './viewer.ts';

export const textsIn = (json: string): string[] => JSON.parse(json) as string[];

export const loanLink = (id: string): string => `/loansList?id=${id}`;

export const loanTitle = ({ orderNumber }: LoanRecord): string => `订单 ${orderNumber}`;

function offerOf(decision: DecisionRecord): LoanOffer | null {
  const { bankName, creditFen, interestRate, termMonths } = decision;
  if (creditFen === null || interestRate === null || termMonths === null) return null;
  return {
    creditInstitutions: bankName,
    creditAmount: fromFen(creditFen, '万元'),
    interestRate,
    term: termMonths,
  };
}

export const decisionsOf = (viewer: Viewer, loanIds: string[]): Promise<DecisionRecord[]> =>
  decisionsVisible(viewer).selectAll().where('loanId', 'in', loanIds).orderBy('id').execute();

/** A bank that has finished keeps the form that it decided on, whatever is supplemented later. */
export function revisionShown({ level }: Viewer, loan: LoanRecord, own: DecisionRecord[]): number {
  const finished = level === 5 && own.every(({ state }) => state === 1004 || state === 1005);
  return finished ? Math.max(...own.map(({ revision }) => revision ?? 0)) : loan.revision;
}

const toDecision = (viewer: Viewer, loan: LoanRecord, decision: DecisionRecord): LoanDecision => ({
  id: decision.id,
  productId: decision.productId,
  productName: decision.productName,
  bankId: decision.bankId,
  bankName: decision.bankName,
  bankCheckState: decision.state,
  offer: offerOf(decision),
  checkRemark: decision.remark,
  bankAddDataRemark: textsIn(decision.requests),
  revision: decision.revision,
  decidedAt: decision.decidedAt,
  acceptedAt: decision.acceptedAt,
  actions: decisionActions(viewer, loan, decision),
});

interface Parts {
  loan: NamedLoan;
  form: LoanForm;
  decisions: DecisionRecord[];
  choices: Tables['loanChoices'][];
  today: ProductsToday;
  stillThere: string[] | undefined;
}

function toLoan(
  viewer: Viewer,
  { loan, form, decisions, choices, today, stillThere }: Parts,
): Loan {
  const forBank = viewer.level === 5;
  const bankState = forBank ? loanStateOfBanks(decisions.map(({ state }) => state)) : null;
  const checkState = loan.state === 1010 ? loan.state : (bankState ?? loan.state);
  const actions = loanActions(viewer, loan, decisions, stillThere);
  const shown = decisions.map((decision) => toDecision(viewer, loan, decision));
  const offers = shown.flatMap(({ offer }) => offer ?? []);
  const timesOf = (some: DecisionRecord[]) => some.map(({ updatedAt }) => updatedAt).sort();
  const toDecide = decisions.filter((_, place) => shown[place]?.actions.includes('decide'));
  return {
    id: loan.id,
    baseId: loan.id,
    orderNumber: loan.orderNumber,
    companyName: loan.companyName,
    enterpriseName: form.enterpriseName,
    uscc: form.uscc,
    actualControllerName: form.actualControllerName,
    actualControllerMobile: form.actualControllerMobile,
    intendedFinancingAmountClaims: form.intendedFinancingAmountClaims,
    intendedFinancingAmountStockRight: form.intendedFinancingAmountStockRight,
    checkState,
    bankState,
    productList: choices
      .map((choice) => ({
        id: choice.productId,
        productName: choice.productName,
        bankList: shown.filter(({ productId }) => productId === choice.productId),
        limits: today.limitsOf(choice.productId),
        notice: today.noticeOf(
          loan,
          choice,
          decisions.filter(({ productId }) => productId === choice.productId),
        ),
      }))
      .filter(({ bankList }) => !forBank || bankList.length > 0),
    creditInstitutions: offers,
    secondCreditInstitution: (forBank && offers[0]) || null,
    ifBackAddDataOperation: checkState === 1006 || checkState === 1008,
    createBy: loan.createBy,
    createByName: loan.createByName,
    createTime: loan.createdAt,
    updateTime: (forBank && timesOf(decisions).at(-1)) || loan.updatedAt,
    waitingSince: actions.includes('firstCheck') ? loan.updatedAt : (timesOf(toDecide)[0] ?? null),
    revision: revisionShown(viewer, loan, decisions),
    actions,
  };
}

/** Some applications as the viewer may know them, in a fixed number of queries. */
export async function toLoans(viewer: Viewer, loans: NamedLoan[]): Promise<Loan[]> {
  if (loans.length === 0) return [];
  const { db } = viewer;
  const ids = loans.map(({ id }) => id);
  const decisions = await decisionsOf(viewer, ids);
  const choices = await db
    .selectFrom('loanChoices')
    .selectAll()
    .where('loanId', 'in', ids)
    .orderBy('productId')
    .execute();
  const today = await productsToday(
    db,
    choices.map(({ productId }) => productId),
  );
  const stillThere = await colleaguesStillThere(viewer);
  const of = <Row extends { loanId: string }>(rows: Row[], { id }: LoanRecord) =>
    rows.filter(({ loanId }) => loanId === id);

  const forms = await db
    .selectFrom('loanForms')
    .selectAll()
    .where((eb) =>
      eb.or(
        loans.map((loan) =>
          eb.and({ loanId: loan.id, revision: revisionShown(viewer, loan, of(decisions, loan)) }),
        ),
      ),
    )
    .execute();
  return loans.flatMap((loan) =>
    of(forms, loan).map(({ content }) =>
      toLoan(viewer, {
        loan,
        form: JSON.parse(content) as LoanForm,
        decisions: of(decisions, loan),
        choices: of(choices, loan),
        today,
        stillThere,
      }),
    ),
  );
}
