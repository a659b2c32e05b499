import {
  advanceLoan,
  loanFlow,
  toFen,
  type LoanForm,
  type LoanProduct,
  type LoanStep,
} from '@biopark/domain/internal';
import { orderPrefix } from '../../areas/financing/loans/drafting.ts';
import { columnsOf, type banksOffering } from '../../areas/financing/loans/forms.ts';
import { progressOf } from '../../areas/financing/loans/permits.ts';
import { offerInWords } from '../../areas/financing/loans/reviewing.ts';
import { decisionStepName, numbered } from '../../areas/financing/loans/steps.ts';
import type { DecisionRecord, LoanRecord } from '../../areas/financing/loans/tables.ts';
import { newId } from '../../platform/db/ids.ts';
import type { Tables } from '../../platform/db/store.ts';
import type { DemoCompany, DemoPark } from '../demoPark.ts';
import type { PastStep } from '../pastSteps.ts';
import {
  BANK_REFUSAL,
  BANK_REQUESTS,
  FIRST_REFUSAL,
  FIRST_REQUESTS,
  SUPPLEMENT_REMARK,
  type DemoCase,
} from './demoCases.ts';

const HOUR_MS = 3_600_000;

type Person = { id: string; realname: string };
type Offering = Awaited<ReturnType<typeof banksOffering>>[number];
export type Product = LoanProduct & { banks: Offering[] };
export type Applicant = { company: DemoCompany; user: Person; form: LoanForm };

export type Rows = {
  [Name in 'loans' | 'loanForms' | 'loanChoices' | 'loanDecisions' | 'loanPapers']: Tables[Name][];
} & { steps: PastStep[]; bankSteps: PastStep[] };

function offerFor({ random }: DemoPark, product: Product | undefined, asked: number) {
  const amount = String(Math.round((asked * random.pick([0.6, 0.8, 1])) / 10) * 10);
  const interestRate = (Number(product?.minRate) + random.between(0, 8) * 0.05).toFixed(2);
  const termMonths = Math.min(random.pick([12, 18, 24, 36]), product?.maxTermMonths ?? 12);
  return {
    columns: { creditFen: toFen(amount, '万元'), interestRate, termMonths },
    note: offerInWords(amount, interestRate, termMonths),
  };
}

/** Walks one case through the transition table, and collects the rows that it leaves. */
export function playCase(
  park: DemoPark,
  rows: Rows,
  demo: DemoCase,
  applicant: Applicant,
  chosen: Product[],
  reviewerOf: (bankId?: string) => Person,
) {
  const { random, now } = park;
  const { company, user } = applicant;
  let at = new Date(now.getTime() - demo.daysAgo * 24 * HOUR_MS - random.between(5, 90) * 60_000);
  const id = newId(at);
  const submitted = demo.steps.length > 0;
  const orderNumber = submitted
    ? orderPrefix(at) + String(rows.loans.length + 1).padStart(4, '0')
    : null;
  const asked = random.pick([300, 500, 600, 800]);
  const form = {
    ...applicant.form,
    productIds: chosen.map((product) => product.id),
    intendedFinancingAmountClaims: String(asked),
    intendedFinancingAmountStockRight: random.pick(['0', '0', '1000', '2000']),
    ...(!submitted && { bpFiles: [] }),
  };
  const loan: LoanRecord = {
    ...columnsOf(orderNumber, form),
    id,
    orderNumber,
    companyId: company.id,
    createBy: user.id,
    copiedFrom: null,
    state: 1000,
    revision: submitted ? 1 : 0,
    version: 1,
    firstRevision: null,
    firstRemark: null,
    firstRequests: '[]',
    firstDecidedAt: null,
    createdAt: at.toISOString(),
    submittedAt: submitted ? at.toISOString() : null,
    updatedAt: at.toISOString(),
  };
  const decisions: DecisionRecord[] = [];
  rows.loanForms.push({ loanId: id, revision: loan.revision, content: JSON.stringify(form) });

  for (const planned of demo.steps) {
    const [step, place] = typeof planned === 'string' ? [planned, -1] : planned;
    const next = advanceLoan(progressOf(loan, decisions), step, place);
    if (!next) continue;
    const decision = decisions[place];
    const byApplicant = ['submit', 'resubmit', 'supplement', 'withdraw'].includes(step);
    const by = byApplicant ? user : reviewerOf(decision?.bankId);
    const updatedAt = at.toISOString();
    const offer = offerFor(
      park,
      chosen.find((product) => product.id === decision?.productId),
      asked,
    );
    const notes: Partial<Record<LoanStep, string>> = {
      reject: FIRST_REFUSAL,
      sendBack: numbered(FIRST_REQUESTS),
      offer: offer.note,
      refuse: BANK_REFUSAL,
      askMore: numbered(BANK_REQUESTS),
      supplement: SUPPLEMENT_REMARK,
    };
    Object.assign(loan, { state: next.state, updatedAt });

    if (step === 'resubmit' || step === 'supplement') {
      const content = JSON.stringify({ ...form, employeeNum: '48', rdemployeeNum: '28' });
      rows.loanForms.push({ loanId: id, revision: ++loan.revision, content });
    }
    if (step === 'pass')
      decisions.push(
        ...chosen.flatMap(({ banks }) => banks.map((bank) => undecided(bank, id, at))),
      );
    if (step === 'sendBack') loan.firstRequests = JSON.stringify(FIRST_REQUESTS);
    if (step === 'reject') loan.firstRemark = FIRST_REFUSAL;
    if (!byApplicant && !decision)
      Object.assign(loan, { firstRevision: loan.revision, firstDecidedAt: updatedAt });
    if (decision) {
      Object.assign(
        decision,
        { state: next.banks[place], updatedAt },
        !byApplicant && { revision: loan.revision, decidedBy: by.realname, decidedAt: updatedAt },
        step === 'offer' && { ...offer.columns, acceptedAt: demo.daysAgo > 30 ? updatedAt : null },
        step === 'refuse' && { remark: BANK_REFUSAL },
        step === 'askMore' && { requests: JSON.stringify(BANK_REQUESTS) },
      );
      if (byApplicant)
        rows.loanPapers.push({
          id: newId(at),
          decisionId: decision.id,
          kind: 'supplement',
          remark: SUPPLEMENT_REMARK,
          fileIds: '[]',
          author: by.realname,
          createdAt: updatedAt,
        });
    }
    (decision ? rows.bankSteps : rows.steps).push({
      subjectId: decision?.id ?? id,
      at,
      by,
      action: decision
        ? decisionStepName(decision, loanFlow.steps[step].action)
        : loanFlow.steps[step].action,
      note: notes[step],
    });
    at = new Date(at.getTime() + 24 * HOUR_MS + random.between(1, 40) * 60_000);
  }
  rows.loans.push(loan);
  rows.loanDecisions.push(...decisions);
  rows.loanChoices.push(
    ...chosen.map(({ id: productId, productName }) => ({ loanId: id, productId, productName })),
  );
}

const undecided = (bank: Offering, loanId: string, at: Date): DecisionRecord => ({
  ...bank,
  id: newId(at),
  loanId,
  state: 1002,
  creditFen: null,
  interestRate: null,
  termMonths: null,
  remark: null,
  requests: '[]',
  revision: null,
  decidedBy: null,
  decidedAt: null,
  acceptedAt: null,
  updatedAt: at.toISOString(),
});
